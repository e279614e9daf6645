import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) {
  if (process.env.CI) throw new Error("redis-server is not installed, and CI may not skip Redis.");
  process.stderr.write("redis-server is not installed, so whatever needs Redis is skipped.\n");
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Benchmarks, and processes that a test has started, have no test to hook. */
async function afterTest(cleanUp) {
  if (!("__vitest_worker__" in globalThis)) return;
  const { onTestFinished, TestRunner } = await import("vitest");
  if (TestRunner.getCurrentTest()) onTestFinished(cleanUp);
}

/**
 * A durable Redis of its own, with any further `settings` as in redis.conf. A test's is stopped
 * when the test ends; anything else calls `stop`.
 */
export async function startRedis(settings = {}) {
  const dir = mkdtempSync(join(tmpdir(), "rochambeau-redis-"));
  const port = await freePort();
  const base = { port, dir, bind: "127.0.0.1", save: "", appendonly: "yes", appendfsync: "always" };
  let child = null;
  let exited = Promise.resolve();
  const killNow = () => child?.kill("SIGKILL");

  const redis = {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    /** As a crash does. The data stays. */
    async kill() {
      killNow();
      await exited;
    },
    /** Kills it if need be, and resolves once it has loaded its data again. */
    async restart(more = {}) {
      await redis.kill();
      const all = Object.entries({ ...base, ...settings, ...more });
      child = spawn(
        "redis-server",
        all.flatMap(([name, value]) => [`--${name}`, String(value)]),
      );
      exited = once(child, "close");
      let output = "";
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on("data", (chunk) => {
            output += chunk;
            if (/ready to accept connections/i.test(output)) resolve();
          });
        }
        exited.then(() => reject(new Error(`redis-server stopped:\n${output}`)), reject);
      });
    },
    freeze: () => void child.kill("SIGSTOP"),
    thaw: () => void child.kill("SIGCONT"),
    async stop() {
      await redis.kill();
      process.off("exit", killNow);
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
    /** One command, as another program would send it. */
    async send(...command) {
      const { createClient } = await import("@keyv/redis");
      const client = createClient({ url: redis.url, socket: { reconnectStrategy: false } });
      await client.on("error", () => {}).connect();
      return client.sendCommand(command.map(String)).finally(() => client.destroy());
    },
  };

  process.once("exit", killNow);
  await afterTest(redis.stop);
  await redis.restart();
  return redis;
}
