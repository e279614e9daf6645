import { createStore, textOf } from "../keyv-store.ts";
import type { IndexEntry, Range, Store } from "../store.ts";
import { unfinishedRestore } from "../unfinished-restore.ts";
import type { RedisConnection } from "./connection.ts";
import { commitCommand, INDEX_PREFIX, RECORD_PREFIX } from "./layout.ts";
import { dial, RedisServer } from "./server.ts";

/** Stands for no limit, in digits that Redis can read. */
const LONGEST_INDEX = 2 ** 40;

function rangeCommand(key: string, { limit, offset = 0, max, descending }: Range): string[] {
  const count = Math.min(limit, LONGEST_INDEX);
  if (max === undefined) {
    // By rank, which finds a deep page without walking to it.
    const ranks = [String(offset), String(offset + count - 1)];
    return [descending ? "ZREVRANGE" : "ZRANGE", key, ...ranks, "WITHSCORES"];
  }
  const slice = ["WITHSCORES", "LIMIT", String(offset), String(count)];
  return descending
    ? ["ZREVRANGEBYSCORE", key, String(max), "-inf", ...slice]
    : ["ZRANGEBYSCORE", key, "-inf", String(max), ...slice];
}

export async function readRange(
  connection: RedisConnection,
  index: string,
  range: Range,
): Promise<IndexEntry[]> {
  if (range.limit === 0) return [];
  const reply = await connection.read<string[]>(rangeCommand(INDEX_PREFIX + index, range));
  return reply.flatMap((member, place) =>
    place % 2 === 0 ? [{ index, member, score: Number(reply[place + 1]) }] : [],
  );
}

/** What follows the prefix in each key that has it, a page at a time. */
export async function* namesUnder(
  redis: RedisConnection,
  prefix: string,
): AsyncGenerator<string[]> {
  let cursor = "0";
  do {
    const scan = ["SCAN", cursor, "MATCH", `${prefix}*`, "COUNT", "200"];
    const [next, keys] = await redis.read<[string, string[]]>(scan);
    if (keys.length > 0) yield keys.map((key) => key.slice(prefix.length));
    cursor = next;
  } while (cursor !== "0");
}

/** A store that any number of processes can share. */
export async function openRedisStore(url: string): Promise<Store> {
  const { connection, restoring } = await dial(url);
  if (restoring) {
    connection.destroy();
    throw unfinishedRestore();
  }
  const server = new RedisServer(url, connection);

  return createStore({
    async text(key) {
      const bytes = await server.connection.bytes(key);
      return bytes && textOf(bytes);
    },
    commit: async (commit) => (await server.connection.write(commitCommand(commit))) === 1,
    range: (index, range) => readRange(server.connection, index, range),
    countAbove: (index, score) =>
      server.connection.read(["ZCOUNT", INDEX_PREFIX + index, `(${score}`, "+inf"]),
    // A scan keeps to one connection, as its cursor means nothing to a Redis that has restarted.
    keys: () => namesUnder(server.connection, RECORD_PREFIX),
    indexes: () => namesUnder(server.connection, INDEX_PREFIX),
    probe: () => server.connection.probe(),
    close: () => server.close(),
  });
}
