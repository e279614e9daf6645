import { encodeCommit, recordReader, textOf } from "../keyv-records.ts";
import { type IndexEntry, type Range, type Store, StoreError } from "../store.ts";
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

/** A store that any number of processes can share. */
export async function openRedisStore(url: string): Promise<Store> {
  const { connection, restoring } = await dial(url);
  if (restoring) {
    connection.destroy();
    throw unfinishedRestore();
  }
  const server = new RedisServer(url, connection);
  let closing: Promise<void> | undefined;

  function redis(): RedisConnection {
    if (closing !== undefined) throw new StoreError("unavailable", "The store is closed.");
    return server.connection;
  }

  return {
    // The adapter adds the prefix itself.
    read: recordReader(async (key) => {
      const bytes = await redis().bytes(key);
      return bytes && textOf(bytes);
    }, ""),
    range: async (index, range) => readRange(redis(), index, range),
    countAbove: async (index, score) =>
      redis().read<number>(["ZCOUNT", INDEX_PREFIX + index, `(${score}`, "+inf"]),

    async commit(commit) {
      return (await redis().write(commitCommand(encodeCommit(commit, RECORD_PREFIX)))) === 1;
    },

    close() {
      closing ??= server.close();
      return closing;
    },
  };
}
