import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";

/** As in redis.conf. */
type Settings = Record<string, string | number>;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis that flushes every commit to a new folder in `parent` before it answers, as SQLite does. */
export async function launchRedis(parent: string, settings: Settings = {}) {
  const dir = mkdtempSync(join(parent, "rochambeau-redis-"));
  const port = await freePort();
  const base = { port, dir, bind: "127.0.0.1", save: "", appendonly: "yes", appendfsync: "always" };
  let child: ChildProcess | undefined;
  let exited: Promise<unknown> = Promise.resolve();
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
    async restart(more: Settings = {}) {
      await redis.kill();
      const all = Object.entries({ ...base, ...settings, ...more });
      const server = spawn(
        "redis-server",
        all.flatMap(([name, value]) => [`--${name}`, String(value)]),
      );
      child = server;
      exited = once(server, "close");
      let output = "";
      await new Promise<void>((resolve, reject) => {
        for (const stream of [server.stdout, server.stderr]) {
          stream.on("data", (chunk) => {
            output += chunk;
            if (/ready to accept connections/i.test(output)) resolve();
          });
        }
        exited.then(() => reject(new Error(`redis-server stopped:\n${output}`)), reject);
      });
    },
    freeze: () => void child?.kill("SIGSTOP"),
    thaw: () => void child?.kill("SIGCONT"),
    async stop() {
      await redis.kill();
      process.off("exit", killNow);
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
    /** One command, as another program would send it. */
    async send(...command: (string | number)[]): Promise<unknown> {
      const { createClient } = await import("@keyv/redis");
      const client = createClient({ url: redis.url, socket: { reconnectStrategy: false } });
      await client.on("error", () => {}).connect();
      return client.sendCommand(command.map(String)).finally(() => client.destroy());
    },
  };

  process.once("exit", killNow);
  await redis.restart().catch(async (error: unknown) => {
    await redis.stop();
    throw error;
  });
  return redis;
}
