import { parseArgs } from "node:util";
import {
  habitOf,
  isLevel,
  LEVELS,
  type Level,
  newestComputer,
  opponentFor,
} from "../../game/opponents/levels.ts";
import { RockPaperScissors } from "../../game/rock-paper-scissors.ts";
import { FORMAT_NAMES, type FormatName, isFormatName } from "../../game/rules/format.ts";
import { catalogueFor } from "../../i18n/languages.ts";
import { newSecret } from "../../runtime/ids.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { playMatch } from "../../terminal/match.ts";
import { playSingleRound } from "../../terminal/single-round.ts";
import { openTerminal } from "../../terminal/terminal.ts";
import { printable } from "../../terminal/typed.ts";

function badFlag(cause: string): SetupError {
  return new SetupError(
    `${printable(cause)}. Use --format with one of ${FORMAT_NAMES.join(", ")}, ` +
      `and --level with one of ${LEVELS.join(", ")}, ` +
      'as in "rochambeau play --format game" or "npm run play -- --format game".',
  );
}

function readFlags(args: string[]): { format: FormatName; level: Level } {
  // Not strict, because parseArgs's own errors do not list the choices.
  const options = { format: { type: "string" }, level: { type: "string" } } as const;
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  let format: FormatName = "match";
  let level: Level = "random";
  for (const token of tokens) {
    if (token.kind === "positional") throw badFlag(`Unexpected argument "${token.value}"`);
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(options, token.name)) throw badFlag(`Unknown option ${token.rawName}`);
    if (!token.value) throw badFlag(`${token.rawName} needs a value`);
    const value = token.value.toLowerCase();
    if (token.name === "format" && isFormatName(value)) format = value;
    else if (token.name === "level" && isLevel(value)) level = value;
    else throw badFlag(`Unknown ${token.name} "${token.value}"`);
  }
  return { format, level };
}

/** `rochambeau play`. Resolves to the exit code. */
export async function play(args: string[]): Promise<number> {
  const { format, level } = readFlags(args);
  const { stdin, stdout, env } = process;
  // Windows sets none of these, and Intl knows its language instead.
  const t = catalogueFor(
    env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.NumberFormat().resolvedOptions().locale,
  );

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
      await playSingleRound(t, terminal, new RockPaperScissors());
    } else {
      const computer = newestComputer(level, newSecret());
      const { over } = await playMatch(t, terminal, format, opponentFor(computer));
      const habit = over && habitOf(computer);
      if (habit) terminal.say(t.game.computerHabit(t.game.habits[habit]));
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
