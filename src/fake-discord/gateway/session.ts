import { randomBytes } from "node:crypto";
import type { WebSocket } from "ws";
import { shardOf } from "../world/snowflake.ts";

const REPLAYABLE = 4096;

/** One Identify. It outlives its socket, keeping the latest events for a Resume. */
export class Session {
  readonly id = randomBytes(16).toString("hex");
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  socket: WebSocket | null;
  #sequence = 0;
  readonly #recent: string[] = [];

  constructor(socket: WebSocket, shard: number, shardCount: number, intents: number) {
    this.socket = socket;
    this.shard = shard;
    this.shardCount = shardCount;
    this.intents = intents;
  }

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shardCount) === this.shard;
  }

  dispatch(event: string, data: object): void {
    this.#sequence += 1;
    const frame = JSON.stringify({ op: 0, t: event, s: this.#sequence, d: data });
    this.#recent[this.#sequence % REPLAYABLE] = frame;
    this.socket?.send(frame);
  }

  /** False if the events after `seen` are no longer all at hand. */
  resume(socket: WebSocket, seen: number): boolean {
    if (seen > this.#sequence || this.#sequence - seen > REPLAYABLE) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (let next = seen + 1; next <= this.#sequence; next += 1) {
      const frame = this.#recent[next % REPLAYABLE];
      if (frame) socket.send(frame);
    }
    this.dispatch("RESUMED", {});
    return true;
  }
}
