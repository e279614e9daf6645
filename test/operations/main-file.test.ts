import { cpSync, existsSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

test("index.js builds an upload and starts the bot there, from any folder", async () => {
  const upload = scratchFolder();
  const files = [
    "index.js",
    "commands.json",
    "package.json",
    "package-lock.json",
    "locales",
    "scripts",
    "src",
  ];
  for (const name of files) cpSync(name, join(upload, name), { recursive: true });
  symlinkSync(realpathSync("node_modules"), join(upload, "node_modules"), "junction");
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());

  const program = [join(upload, "index.js")];
  await runCli([], { cwd: scratchFolder(), program, env: settingsFor(discord) }).says(/Ready/);
  expect(existsSync(join(upload, "data/rochambeau.sqlite"))).toBe(true);
}, 60_000);
