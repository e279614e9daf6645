import { setTimeout as sleep } from "node:timers/promises";
import type { SessionInfo } from "@discordjs/ws";
import { SECOND } from "../../runtime/clock.ts";

/** After this many failures in a row, the session's own address is taken for dead. */
const RESUME_TRIES = 3;
const LONGEST_PAUSE = 15 * SECOND;

/**
 * The shards' sessions. The library would try one address twice a second for ever, but it asks for
 * the session before each attempt, and so this is where attempts are redirected, slowed and stopped.
 */
export class Sessions {
  readonly #sessions = new Map<number, SessionInfo | null>();
  readonly #failures = new Map<number, number>();
  readonly #pauses = new Map<number, Promise<void>>();
  #stopped = false;

  async retrieve(shard: number): Promise<SessionInfo | null> {
    await this.#pauses.get(shard);
    // `destroy` does not stop a shard that is between attempts.
    return this.#stopped ? new Promise(() => {}) : (this.#sessions.get(shard) ?? null);
  }

  update(shard: number, session: SessionInfo | null): void {
    this.#sessions.set(shard, session);
  }

  sequence(shard: number): number | null {
    return this.#sessions.get(shard)?.sequence ?? null;
  }

  connected(shard: number): void {
    this.#failures.delete(shard);
  }

  /** Notes an attempt that came to nothing, and returns how many have in a row. */
  failed(shard: number): number {
    const failures = (this.#failures.get(shard) ?? 0) + 1;
    this.#failures.set(shard, failures);
    if (failures >= RESUME_TRIES) this.#sessions.delete(shard);
    if (failures > RESUME_TRIES) {
      const pause = Math.min((failures - RESUME_TRIES) * SECOND, LONGEST_PAUSE);
      this.#pauses.set(shard, sleep(pause));
    }
    return failures;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  stop(): void {
    this.#stopped = true;
  }
}
