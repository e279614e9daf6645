import { unfinishedRestore } from "../unfinished-restore.ts";
import { dial } from "./server.ts";

/** One record's bytes, from a Redis that would take a commit. It changes nothing. */
export async function peekRedis(url: string, key: string): Promise<Buffer | undefined> {
  const { connection: redis, restoring } = await dial(url);
  try {
    if (restoring) throw unfinishedRestore();
    await redis.probe();

    return await redis.bytes(key);
  } finally {
    redis.destroy();
  }
}

/** The settings by which this Redis can lose records. What it will not tell is left out. */
export async function redisWarnings(url: string): Promise<string[]> {
  const { connection: redis } = await dial(url, "read");
  // Many hosts forbid CONFIG, and a few INFO.
  const [info, [, fsync]] = await Promise.all([
    redis.read<string>(["INFO"]).catch(() => ""),
    redis.read<string[]>(["CONFIG", "GET", "appendfsync"]).catch(() => []),
  ]);
  redis.destroy();
  const field = (name: string) => new RegExp(`^${name}:([\\w-]+)`, "m").exec(info)?.[1];
  const warnings: string[] = [];
  if (field("aof_enabled") === "0") {
    warnings.push(
      "Redis has appendonly off, so a crash loses all that was played since its last snapshot. " +
        "Set appendonly yes and appendfsync always, or turn on persistence at your host.",
    );
  } else if (fsync === "everysec" || fsync === "no") {
    warnings.push(
      `Redis has appendfsync ${fsync}, so a power cut can lose the latest throws. ` +
        "Set appendfsync always.",
    );
  }
  const policy = field("maxmemory_policy");
  if (policy?.startsWith("allkeys")) {
    warnings.push(
      `Redis has maxmemory-policy ${policy}, so it silently drops matches and ratings when it is ` +
        "full. Set maxmemory-policy noeviction, or turn off eviction at your host.",
    );
  } else if (policy?.startsWith("volatile")) {
    warnings.push(
      `Redis has maxmemory-policy ${policy}, so when it is full it drops any record that another ` +
        "program has given an expiry. Set maxmemory-policy noeviction.",
    );
  }
  return warnings;
}
