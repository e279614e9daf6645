#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { LEVELS } from "../game/opponents/levels.ts";
import { FORMAT_NAMES } from "../game/rules/format.ts";
import { SetupError } from "../runtime/setup-error.ts";

const USAGE = `Usage: rochambeau COMMAND

  demo                Try the bot in a browser, with no token
  start               Run the Discord bot (settings come from the environment or .env)
  play                Play in the terminal (--format F, --level L)
  verify FILE         Check a match record
  backup FILE         Copy the store (STORE_URL) into a new file
  restore FILE        Fill an empty store from a backup

  --help, --version

Formats: ${FORMAT_NAMES.join(", ")}
Levels: ${LEVELS.join(", ")}`;

const HELP_FLAGS = ["--help", "-h"];

type Command = (args: string[]) => Promise<number>;

/** Loaded on demand, so that the terminal game does not wait for discord.js. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["demo", async () => (await import("./commands/demo.ts")).demo],
  ["start", async () => (await import("./commands/start.ts")).start],
  ["verify", async () => (await import("./commands/verify.ts")).verify],
  ["play", async () => (await import("./commands/play.ts")).play],
  ["backup", async () => (await import("./commands/backup.ts")).backup],
  ["restore", async () => (await import("./commands/restore.ts")).restore],
]);

function version(): string {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
}

async function main([name = "--help", ...args]: string[]): Promise<number> {
  const wantsHelp = name === "help" || [name, ...args].some((each) => HELP_FLAGS.includes(each));
  if (wantsHelp || name === "--version") {
    console.log(name === "--version" ? version() : USAGE);
    return 0;
  }
  const load = COMMANDS.get(name);
  if (!load) throw new SetupError(`Unknown command ${JSON.stringify(name)}.\n\n${USAGE}`);
  return (await load())(args);
}

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  return 1;
});
