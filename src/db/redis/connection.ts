import { isIP } from "node:net";
import KeyvRedis, { createClient, type RedisClientType } from "@keyv/redis";
import { StoreError } from "../store.ts";
import { isGibberish, isReplica, refusedBy } from "./faults.ts";
import { NAMESPACE } from "./layout.ts";

/** Leaves half of Discord's three seconds for telling the player. */
export const PATIENCE_MS = 1500;
const TICK_MS = 100;
const MOST_WAITING = 10_000;
/** Maps the protocol's strings, which begin with `$`, to their bytes. */
const AS_BYTES = { 36: Buffer };

/** A write that changes nothing, as the key never exists. Redis refuses it as it would a commit. */
const PROBE = ["SET", `${NAMESPACE}:probe`, "", "XX"];

export type Command = readonly (string | Buffer)[];

/** A replica will do for reading. */
export type Purpose = "read" | "write";

/** One socket to Redis. It is never reopened, so nothing sent before an outage is sent again. */
export class RedisConnection {
  readonly #client: RedisClientType;
  readonly #records: KeyvRedis<Buffer>;
  // The client's own `destroy` misses a socket that is still connecting.
  readonly #socket = new AbortController();
  readonly #watchdog = setInterval(() => this.#tick(), TICK_MS).unref();
  #waiting = 0;
  #silentMs = 0;
  #demoted = false;
  #gibberish: Error | undefined;

  constructor(url: string) {
    const { protocol, hostname, searchParams } = new URL(url);
    const family = Number(searchParams.get("family"));
    const socket = { reconnectStrategy: false, signal: this.#socket.signal, family } as const;
    const named = isIP(hostname.replace(/^\[|\]$/g, "")) === 0 ? { servername: hostname } : {};
    this.#client = createClient({
      url,
      socket: protocol === "rediss:" ? { ...socket, ...named, tls: true } : socket,
      disableOfflineQueue: true,
    });
    // The adapter's types allow only strings, but it passes on whatever its client gives.
    const bytes = this.#client.withTypeMapping(AS_BYTES) as unknown as RedisClientType;
    this.#records = new KeyvRedis(bytes, { namespace: NAMESPACE, throwOnErrors: true });
    // Each error also rejects the calls that it affects.
    this.#records.on("error", () => {});
    // But for this one, after which no answer can be trusted.
    this.#client.on("error", (error: Error) => {
      if (!isGibberish(error)) return;
      this.#gibberish = error;
      this.destroy();
    });
  }

  get isReady(): boolean {
    return this.#client.isReady && !this.#socket.signal.aborted;
  }

  /** Lost, or left on a server that has become a replica and has answered all that was sent. */
  get isSpent(): boolean {
    return !this.isReady || (this.#demoted && this.#waiting === 0);
  }

  /** Connects and sends a first command. Throws the client's own errors. */
  async open<Reply>(greeting: Command, patienceMs: number, purpose: Purpose): Promise<Reply> {
    const timer = setTimeout(() => this.destroy(), patienceMs);
    try {
      await this.#client.connect();
      // The name lets a restore see who else is here. Some hosts forbid it.
      this.#client.clientSetName(NAMESPACE).catch(() => {});
      const reply = await this.#client.sendCommand<Reply>(greeting);
      if (purpose === "read") return reply;
      // A Redis that is full is still the right one, and can be read.
      await this.#client.sendCommand(PROBE).catch((error) => {
        if (isReplica(error) || !this.isReady) throw error;
      });
      // Commits are scripts, which a host may forbid.
      await this.#client.sendCommand(["EVAL", "return 1", "0"]);
      return reply;
    } catch (error) {
      const late = this.#socket.signal.aborted;
      this.destroy();
      throw this.#gibberish ?? (late ? new Error("it did not answer in time") : error);
    } finally {
      clearTimeout(timer);
    }
  }

  bytes(key: string): Promise<Buffer | undefined> {
    return this.#call("unavailable", () => this.#records.get<Buffer>(key));
  }

  read<Reply>(command: Command): Promise<Reply> {
    return this.#call("unavailable", () => this.#client.sendCommand<Reply>(command));
  }

  write<Reply>(command: Command): Promise<Reply> {
    return this.#call("uncertain", () => this.#client.sendCommand<Reply>(command));
  }

  /** Rejects if Redis would refuse a commit. */
  async probe(): Promise<void> {
    await this.read(PROBE);
  }

  /** Fails every call that is waiting. */
  destroy(): void {
    clearInterval(this.#watchdog);
    this.#socket.abort();
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.destroy(), PATIENCE_MS);
    // Redis answers in order, so this is the last answer.
    if (this.isReady) await this.#client.ping().catch(() => {});
    clearTimeout(timer);
    this.destroy();
  }

  async #call<Reply>(
    unanswered: "unavailable" | "uncertain",
    send: () => Promise<Reply>,
  ): Promise<Reply> {
    if (!this.isReady || this.#demoted)
      throw new StoreError("unavailable", "Redis is not connected.");
    if (this.#waiting >= MOST_WAITING) {
      throw new StoreError("unavailable", "Too many calls are waiting for Redis.");
    }
    this.#waiting += 1;
    try {
      return await send();
    } catch (error) {
      // After a failover the address leads to the new primary, but this socket does not.
      this.#demoted ||= isReplica(error);
      throw this.isReady ? refusedBy(error) : new StoreError(unanswered, "Redis did not answer.");
    } finally {
      this.#waiting -= 1;
      this.#silentMs = 0;
    }
  }

  /** Counts ticks, not time, so that a pause of this process is not blamed on Redis. */
  #tick(): void {
    if (this.#waiting > 0) this.#silentMs += TICK_MS;
    if (this.#silentMs >= PATIENCE_MS) this.destroy();
  }
}
