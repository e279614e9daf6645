import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createClient } from "@keyv/redis";
import type { Build } from "./build.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis that flushes every commit to the checkout's disk before it answers, as SQLite does. */
export async function startRedis({ folder }: Build) {
  const [port, dir] = [await freePort(), mkdtempSync(join(folder, "redis-"))];
  const settings = {
    port,
    dir,
    bind: "127.0.0.1",
    save: "",
    appendonly: "yes",
    appendfsync: "always",
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn("redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  await new Promise<void>((resolve, reject) => {
    const fail = () => reject(new Error("redis-server did not start. Is it installed?"));
    child.once("error", fail).once("exit", fail);
    child.stdout.on("data", (text) => /ready to accept/i.test(String(text)) && resolve());
  });

  const url = `redis://127.0.0.1:${port}`;
  const client = await createClient({ url }).connect();
  let asked = 0;
  return {
    url,
    port,
    /** By Redis's own count, which takes in those that a script runs, less these questions. */
    async commandCount(): Promise<number> {
      const total = /total_commands_processed:(\d+)/.exec(await client.info("stats"))?.[1];
      asked += 1;
      return Number(total) - asked;
    },
    stop(): void {
      client.destroy();
      process.off("exit", kill);
      kill();
    },
  };
}
