#!/usr/bin/env node
import { createRequire } from "node:module";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { LEVELS } from "../game/opponents/levels.ts";
import { FORMAT_NAMES } from "../game/rules/format.ts";
import { SetupError } from "../runtime/setup-error.ts";
import { printable } from "../terminal/typed.ts";

const file = new Argument("<FILE>").argParser((path) => {
  if (/^[^-]/.test(path)) return path;
  throw new InvalidArgumentError("Give the name of a file.");
});

function choice(flags: string, meaning: string, words: readonly string[]): Option {
  return new Option(flags, meaning).choices(words).argParser((typed) => {
    if (words.includes(typed.toLowerCase())) return typed.toLowerCase();
    throw new InvalidArgumentError(`Use one of ${words.join(", ")}.`);
  });
}

function discordId(flags: string, meaning: string): Option {
  return new Option(flags, meaning).argParser((typed, earlier) => {
    if (earlier) throw new InvalidArgumentError("Give one id at a time.");
    if (/^\d{17,20}$/.test(typed)) return typed;
    throw new InvalidArgumentError(
      "Give its 17 to 20 digits: Copy ID, in Discord's Developer Mode.",
    );
  });
}

program
  .name("rochambeau")
  .version(createRequire(import.meta.url)("../../package.json").version, "--version")
  .enablePositionalOptions()
  .showHelpAfterError()
  .configureOutput({
    // What follows the = of an unknown option may be a token.
    outputError: (text, write) => write(text.replace(/=.*'/s, "'").replace(/.+/g, printable)),
  });

// Each is loaded on demand, so that the terminal game does not wait for discord.js.
program
  .command("demo")
  .description("Try the bot in a browser, with no token (PORT sets the page's port)")
  .action(async () => (await import("./commands/demo.ts")).demo());
program
  .command("start")
  .description("Run the Discord bot (settings come from the environment or .env)")
  .action(async () => (await import("./commands/start.ts")).start());
program
  .command("doctor")
  .description("Check the settings, token, application, commands, store and backups")
  .action(async () => (await import("./commands/doctor.ts")).doctor());
program
  .command("play")
  .description("Play in the terminal (from a checkout: npm run play -- --format game)")
  .addOption(choice("--format <F>", "how long to play", FORMAT_NAMES).default("match"))
  .addOption(choice("--level <L>", "how the computer plays", LEVELS).default("random"))
  .action(async ({ format, level }) => (await import("./commands/play.ts")).play(format, level));
program
  .command("verify")
  .description("Check a match record")
  .addArgument(file)
  .action(async (path) => (await import("./commands/verify.ts")).verify(path));
program
  .command("backup")
  .description("Copy the store (STORE_URL) into a new file")
  .addArgument(file)
  .action(async (path) => (await import("./commands/backup.ts")).backup(path));
program
  .command("restore")
  .description("Fill an empty store (STORE_URL) from a backup")
  .addArgument(file)
  .action(async (path) => (await import("./commands/backup.ts")).restore(path));
program
  .command("erase")
  .description("Remove what the store (STORE_URL) keeps of a user or a server, after asking")
  .addOption(discordId("--user <ID>", "as Delete in /rps privacy does").conflicts("server"))
  .addOption(discordId("--server <ID>", "its settings, standings, games and nicknames"))
  .option("--yes", "do not ask")
  .action(async (options) => (await import("./commands/erase.ts")).erase(options));

// Asking for help is no error, though commander fails a call with a bad flag too.
const args = process.argv.slice(2);
if (args[0] === "help" || args.includes("-h") || args.includes("--help")) {
  (program.commands.find((command) => args.includes(command.name())) ?? program).help();
}

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
