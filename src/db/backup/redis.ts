import { randomUUID } from "node:crypto";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Command, RedisConnection } from "../redis/connection.ts";
import {
  COMMITS_KEY,
  INDEX_PREFIX,
  NAMESPACE,
  RECORD_PREFIX,
  RESTORING_KEY,
} from "../redis/layout.ts";
import { dial } from "../redis/server.ts";
import { namesUnder, readRange } from "../redis/store.ts";
import { unfinishedRestore } from "../unfinished-restore.ts";
import type { Item } from "./item.ts";
import { notEmpty } from "./refusals.ts";

const PAGE = 200;
const BATCH_BYTES = 2 ** 20;

/** Puts a restore's mark in place, unless anything has happened since it looked. */
const CLAIM = `
for i = 1, 2 do if (redis.call('GET', KEYS[i]) or '') ~= ARGV[i] then return 0 end end
redis.call('SET', KEYS[1], ARGV[3])
return 1`;

/** Runs commands, each led by its length, while the mark is still this restore's. */
const WHILE_MARKED = `
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
local at = 2
while at <= #ARGV do
  redis.call(unpack(ARGV, at + 1, at + ARGV[at]))
  at = at + ARGV[at] + 1
end
return 1`;

const inUse = () =>
  new SetupError("The store is in use by a bot, a backup or another restore. Stop that first.");

/** The restore's mark and the count of commits; empty where there is none. */
async function stateOf(redis: RedisConnection): Promise<{ mark: string; commits: string }> {
  const [mark, commits] = await redis.read<(string | null)[]>(["MGET", RESTORING_KEY, COMMITS_KEY]);
  return { mark: mark ?? "", commits: commits ?? "" };
}

async function* pages(redis: RedisConnection): AsyncGenerator<readonly Item[]> {
  for await (const keys of namesUnder(redis, RECORD_PREFIX)) {
    const found = await Promise.all(
      keys.map(async (key) => ({ key, bytes: await redis.bytes(key) })),
    );
    yield found.flatMap(({ key, bytes }) => (bytes ? [{ key, bytes }] : []));
  }
  for await (let indexes of namesUnder(redis, INDEX_PREFIX)) {
    for (let offset = 0; indexes.length > 0; offset += PAGE) {
      const slices = await Promise.all(
        indexes.map((index) => readRange(redis, index, { limit: PAGE, offset })),
      );
      yield slices.flat();
      indexes = indexes.filter((_, place) => slices[place]?.length === PAGE);
    }
  }
}

/** Redis cannot hold one moment still for a reader, so this fails if a commit lands meanwhile. */
export async function* readRedis(url: string): AsyncGenerator<Item> {
  const { connection: redis } = await dial(url, "read");
  try {
    const before = await stateOf(redis);
    if (before.mark !== "") throw unfinishedRestore();
    const requireUnchanged = async () => {
      const { mark, commits } = await stateOf(redis);
      if (mark === "" && commits === before.commits) return;
      throw new SetupError(
        "The store changed during the backup, so none was written. Stop the bots first, or use " +
          "Redis's own snapshots (BGSAVE, or redis-cli --rdb), which work while they run.",
      );
    };
    for await (const page of pages(redis)) {
      await requireUnchanged();
      yield* page;
    }
    await requireUnchanged();
  } finally {
    redis.destroy();
  }
}

async function hasOtherUsers(redis: RedisConnection, url: string): Promise<boolean> {
  const database = Number(new URL(url).pathname.slice(1));
  // Some hosts forbid CLIENT. A running bot has written records, and the mark stops its commits.
  const list = await redis.read<string>(["CLIENT", "LIST"]).catch(() => "");
  const ours = new RegExp(` name=${NAMESPACE} .* db=${database} `, "g");
  return (list.match(ours)?.length ?? 0) > 1;
}

/** Writes in batches, under a mark that keeps bots out until the last has landed. */
export async function fillRedis(url: string, items: AsyncIterable<Item>): Promise<void> {
  const { connection: redis } = await dial(url);
  const mark = randomUUID();
  const write = async (script: string, keys: string[], values: Command) => {
    const landed = await redis.write(["EVAL", script, String(keys.length), ...keys, ...values]);
    if (landed !== 1) throw inUse();
  };
  const run = (commands: readonly Command[]) => {
    const words = commands.flatMap((command) => [String(command.length), ...command]);
    return write(WHILE_MARKED, [RESTORING_KEY], [mark, ...words]);
  };

  try {
    if (await hasOtherUsers(redis, url)) throw inUse();
    const before = await stateOf(redis);
    const prefixes = [RECORD_PREFIX, INDEX_PREFIX];
    // Under an earlier mark lie only the remains of an interrupted restore.
    for (const prefix of before.mark === "" ? prefixes : []) {
      if (!(await namesUnder(redis, prefix).next()).done) throw notEmpty();
    }
    await write(CLAIM, [RESTORING_KEY, COMMITS_KEY], [before.mark, before.commits, mark]);
    for (const prefix of before.mark === "" ? [] : prefixes) {
      for await (const names of namesUnder(redis, prefix)) {
        await run(names.map((name) => ["UNLINK", prefix + name]));
      }
    }

    let batch: Command[] = [];
    let size = 0;
    for await (const item of items) {
      if ("index" in item) {
        batch.push(["ZADD", INDEX_PREFIX + item.index, String(item.score), item.member]);
      } else {
        batch.push(["SET", RECORD_PREFIX + item.key, item.bytes]);
        size += item.bytes.length;
      }
      if (batch.length < PAGE * 5 && size < BATCH_BYTES) continue;
      await run(batch);
      batch = [];
      size = 0;
    }
    await run([...batch, ["INCR", COMMITS_KEY], ["DEL", RESTORING_KEY]]);
  } finally {
    redis.destroy();
  }
}
