import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { SetupError } from "../club/setup-error.ts";
import { english } from "../i18n/catalogue.ts";
import { createOpponent } from "../opponents/levels.ts";
import { RockPaperScissors } from "../rock-paper-scissors.ts";
import { FORMAT_NAMES, type FormatName, isFormatName } from "../rules/format.ts";
import { playMatch } from "../terminal/match.ts";
import { playSingleRound } from "../terminal/single-round.ts";
import { openTerminal } from "../terminal/terminal.ts";
import { printable } from "../terminal/typed.ts";

function badFlag(cause: string): SetupError {
  return new SetupError(
    `${printable(cause)}. Use --format with one of ${FORMAT_NAMES.join(", ")}, ` +
      'as in "rochambeau play --format game" or "npm run play -- --format game".',
  );
}

function chosenFormat(args: string[]): FormatName {
  // Not strict, because parseArgs's own errors do not list the choices.
  const options = { format: { type: "string" } } as const;
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  let format: FormatName = "match";
  for (const token of tokens) {
    if (token.kind === "positional") throw badFlag(`Unexpected argument "${token.value}"`);
    if (token.kind !== "option") continue;
    if (token.name !== "format") throw badFlag(`Unknown option ${token.rawName}`);
    if (!token.value) throw badFlag("--format needs a value");
    const name = token.value.toLowerCase();
    if (!isFormatName(name)) throw badFlag(`Unknown format "${token.value}"`);
    format = name;
  }
  return format;
}

/** `rochambeau play`. Resolves to the exit code. */
export async function play(args: string[]): Promise<number> {
  const format = chosenFormat(args);
  const { stdin, stdout, env } = process;

  // These listeners stay: npm repeats a Ctrl-C, and a failed write is reported after the fact.
  const leaving = new AbortController();
  process.on("SIGINT", () => leaving.abort());
  const writeErrors: NodeJS.ErrnoException[] = [];
  stdout.on("error", (error) => {
    writeErrors.push(error);
    leaving.abort();
  });

  const terminal = openTerminal({
    input: stdin,
    output: stdout,
    interactive: stdin.isTTY && stdout.isTTY,
    colour: stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb",
    signal: leaving.signal,
  });
  try {
    if (format === "round") {
      await playSingleRound(english, terminal, new RockPaperScissors());
    } else {
      const seed = randomBytes(32).toString("hex");
      await playMatch(english, terminal, format, createOpponent("random", seed));
    }
  } finally {
    // Lets go of an input that is still open.
    leaving.abort();
  }
  await new Promise((resolve) => stdout.write("", resolve));

  // A reader that has gone, such as `head`, is no fault. A full disk is.
  const fault = writeErrors[0];
  if (fault && fault.code !== "EPIPE")
    throw new SetupError(`Could not write the game's output: ${fault.message}`);
  return 0;
}
