import { EventEmitter, once } from "node:events";
import type { Server } from "node:http";
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { guildJson, userJson } from "../payloads.ts";
import type { World } from "../world/world.ts";
import { ENDS_SESSION, type Identify, parseFrame, type Resume } from "./frames.ts";
import { Session } from "./session.ts";

const { Guilds, GuildMembers, GuildPresences, MessageContent } = GatewayIntentBits;
const PRIVILEGED = GuildMembers | GuildPresences | MessageContent;

export class Gateway {
  readonly url: string;
  /** As `GET /gateway/bot` reports it. Each Identify takes one from `remaining`. */
  readonly sessionStartLimit = {
    total: 1000,
    remaining: 1000,
    reset_after: 86_400_000,
    max_concurrency: 16,
  };
  /** A deaf shard's socket stays open, but its events are lost, and heartbeats and resumes unanswered. */
  isDeaf: (shard: number) => boolean = () => false;
  /** The status with which to refuse a handshake at this path, if any. */
  refuseHandshake: (path: string) => number | undefined = () => undefined;
  heartbeatCount = 0;
  /** Real milliseconds between Ready and the servers that it lists. */
  guildsDelay = 0;
  readonly #sessions = new Set<Session>();
  readonly #changes = new EventEmitter<{ change: [] }>();
  readonly #sockets: WebSocketServer;
  readonly #world: World;
  readonly #token: string;

  constructor(server: Server, world: World, token: string) {
    this.#world = world;
    this.#token = token;
    this.url = `${world.origin.replace("http", "ws")}/gateway`;
    this.#sockets = new WebSocketServer({
      server,
      maxPayload: 4096,
      verifyClient: ({ req }, done) => {
        const status = this.refuseHandshake(req.url?.split("?")[0] ?? "");
        done(status === undefined, status);
      },
    });
    this.#sockets.on("connection", (socket) => this.#greet(socket));
    world.on("guildInstall", (guild) =>
      this.dispatch("GUILD_CREATE", guildJson(guild, world.bot), guild.id, Guilds),
    );
  }

  /** Goes to every session of the shard, so two copies of a bot both hear it, as on Discord. */
  dispatch(event: string, data: object, guildId: string | undefined, intent = 0): void {
    for (const session of this.#sessions) {
      if (this.isDeaf(session.shard)) continue;
      if (session.serves(guildId) && (session.intents & intent) === intent)
        session.dispatch(event, data);
    }
  }

  async connected(): Promise<void> {
    while (!this.#coversEveryShard()) await once(this.#changes, "change");
  }

  async disconnected(): Promise<void> {
    while (this.#online().length > 0) await once(this.#changes, "change");
  }

  drop(code: number = Close.UnknownError): void {
    for (const socket of this.#sockets.clients) {
      this.#detach(socket, code);
      // 1006 is never sent: it is what a client reports when the line goes dead.
      if (code === 1006) socket.terminate();
      else socket.close(code);
    }
  }

  close(): void {
    this.drop(1006);
    this.#sockets.close();
  }

  #online(): Session[] {
    return [...this.#sessions].filter(({ socket }) => socket);
  }

  #coversEveryShard(): boolean {
    const online = this.#online();
    return online.some(({ shardCount }) => {
      const peers = online.filter((other) => other.shardCount === shardCount);
      return new Set(peers.map(({ shard }) => shard)).size === shardCount;
    });
  }

  requestHeartbeats(): void {
    for (const { socket } of this.#online())
      socket?.send(JSON.stringify({ op: Op.Heartbeat, d: null }));
  }

  #greet(socket: WebSocket): void {
    socket.on("message", (data) => this.#receive(socket, String(data)));
    socket.on("close", (code) => this.#detach(socket, code));
    socket.on("error", () => socket.terminate());
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, text: string): void {
    if (socket.readyState !== socket.OPEN) return;
    const frame = parseFrame(text);
    const known = this.#online().find((session) => session.socket === socket);
    if (!frame) socket.close(Close.DecodeError);
    else if (frame.op === Op.Heartbeat) {
      this.heartbeatCount += 1;
      if (!known || !this.isDeaf(known.shard)) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    } else if (frame.op !== Op.Identify && frame.op !== Op.Resume) {
      if (!known) socket.close(Close.NotAuthenticated);
    } else if (known) socket.close(Close.AlreadyAuthenticated);
    else if (frame.d.token.replace(/^Bot /, "") !== this.#token)
      socket.close(Close.AuthenticationFailed);
    else if (frame.op === Op.Identify) this.#identify(socket, frame.d);
    else this.#resume(socket, frame.d);
    this.#changes.emit("change");
  }

  #identify(socket: WebSocket, { shard: [shard, shardCount], intents }: Identify): void {
    if (shard < 0 || shard >= shardCount) socket.close(Close.InvalidShard);
    else if (intents & PRIVILEGED) socket.close(Close.DisallowedIntents);
    // Running out of session starts costs a bot its token.
    else if (this.sessionStartLimit.remaining <= 0) socket.close(Close.AuthenticationFailed);
    else this.#begin(new Session(socket, shard, shardCount, intents));
  }

  #begin(session: Session): void {
    this.sessionStartLimit.remaining -= 1;
    for (const old of this.#sessions) {
      if (!old.socket && old.shard === session.shard) this.#sessions.delete(old);
    }
    this.#sessions.add(session);
    const { bot, applicationId } = this.#world;
    const guilds = [...this.#world.guilds.values()].filter(
      (it) => it.hasBot && session.serves(it.id),
    );
    session.dispatch("READY", {
      v: 10,
      user: userJson(bot),
      application: { id: applicationId, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `${this.url}/resume`,
      shard: [session.shard, session.shardCount],
    });
    if (!(session.intents & Guilds)) return;
    const sendGuilds = () => {
      for (const guild of guilds) session.dispatch("GUILD_CREATE", guildJson(guild, bot));
    };
    if (this.guildsDelay > 0) setTimeout(sendGuilds, this.guildsDelay).unref();
    else sendGuilds();
  }

  #resume(socket: WebSocket, { session_id, seq }: Resume): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (session && this.isDeaf(session.shard)) return;
    if (!session?.resume(socket, seq))
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }

  #detach(socket: WebSocket, code: number): void {
    for (const session of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = null;
      if (ENDS_SESSION.has(code)) this.#sessions.delete(session);
    }
    this.#changes.emit("change");
  }
}
