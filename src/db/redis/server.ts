import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, type Purpose, RedisConnection } from "./connection.ts";
import { cannotConnect, isLoading, isReplica } from "./faults.ts";
import { COMMITS_KEY, RESTORING_KEY } from "./layout.ts";

const FIRST_PATIENCE_MS = 5000;
const LOADING_PATIENCE_MS = 30_000;
const REDIAL_MS = 200;
const REPLICA_REDIAL_MS = 1000;

/** Unlike PING, this works on a full disk, and fails on a cluster. */
const GREETING = ["MGET", RESTORING_KEY, COMMITS_KEY];

/** The first connection, and whether a restore is unfinished. Every failure is a `SetupError`. */
export async function dial(
  url: string,
  purpose: Purpose = "write",
): Promise<{ connection: RedisConnection; restoring: boolean }> {
  const deadline = performance.now() + LOADING_PATIENCE_MS;
  for (;;) {
    const connection = new RedisConnection(url);
    try {
      const [mark] = await connection.open<(string | null)[]>(GREETING, FIRST_PATIENCE_MS, purpose);
      return { connection, restoring: mark !== null };
    } catch (error) {
      const waiting = isLoading(error) && performance.now() < deadline;
      if (!waiting) throw cannotConnect(error, new URL(url));
    }
    await sleep(REDIAL_MS);
  }
}

/** Keeps a connection to the primary, by replacing one that is spent. Meanwhile calls fail at once. */
export class RedisServer {
  readonly #url: string;
  readonly #redialling = setInterval(() => this.#redial(), REDIAL_MS).unref();
  #connection: RedisConnection;
  #next: RedisConnection | undefined;

  constructor(url: string, connection: RedisConnection) {
    this.#url = url;
    this.#connection = connection;
  }

  get connection(): RedisConnection {
    return this.#connection;
  }

  close(): Promise<void> {
    clearInterval(this.#redialling);
    this.#next?.destroy();
    return this.#connection.close();
  }

  async #redial(): Promise<void> {
    if (!this.#connection.isSpent || this.#next) return;
    this.#connection.destroy();
    this.#next = new RedisConnection(this.#url);
    try {
      await this.#next.open(GREETING, PATIENCE_MS, "write");
      this.#connection = this.#next;
    } catch (error) {
      // Calls report the outage. A server that answers may be charging for each command.
      if (isReplica(error)) await sleep(REPLICA_REDIAL_MS, null, { ref: false });
    }
    this.#next = undefined;
  }
}
