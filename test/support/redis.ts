import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { onTestFinished, TestRunner } from "vitest";
import { launchRedis } from "../../scripts/redis.ts";

export { freePort } from "../../scripts/redis.ts";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) {
  if (process.env.CI) throw new Error("redis-server is not installed, and CI may not skip Redis.");
  process.stderr.write("redis-server is not installed, so whatever needs Redis is skipped.\n");
}

/** A test's Redis is stopped when the test ends. A hook calls `stop` itself. */
export async function startRedis(settings = {}) {
  const redis = await launchRedis(tmpdir(), settings);
  if (TestRunner.getCurrentTest()) onTestFinished(redis.stop);
  return redis;
}

/** Every record of a table that has any. */
export async function readAll(redis, table) {
  const keys = await redis.send("KEYS", `rochambeau::${table}:*`);
  return (await redis.send("MGET", ...keys)).map((text) => JSON.parse(text).value);
}
