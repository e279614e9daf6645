import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, inject, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const ON_FIRST_USE = /redis|resvg|chrono|temporal|prom-client/;

test("attaching changes nothing in the process, loads nothing unused, and lets it exit", async () => {
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const host = runCli([new URL("../attach/index.js", pathToFileURL(inject("compiledCli"))).href], {
    cwd: scratchFolder(),
    program: [fileURLToPath(new URL("guest.mjs", import.meta.url))],
    env: settingsFor(discord),
  });
  const { before, after, sameDispatcher, loaded } = JSON.parse((await host.says(/^\{.*\n/m))[0]);
  expect([after, sameDispatcher]).toEqual([before, true]);
  expect(loaded).toContain("pino");
  expect(loaded.filter((name) => ON_FIRST_USE.test(name))).toEqual([]);

  const ann = discord.addUser({ name: "Ann" });
  expect(textOf(await discord.command(ann, discord.botDm(ann), "rps play"))).toContain("Love-all");
  host.child.stdin.end();
  expect(await host.exited).toBe(0);
});
