import { habitOf, type Level, newestComputer, opponentFor } from "../../game/opponents/levels.ts";
import { RockPaperScissors } from "../../game/rock-paper-scissors.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { catalogueFor } from "../../i18n/languages.ts";
import { newSecret } from "../../runtime/ids.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { playMatch } from "../../terminal/match.ts";
import { playSingleRound } from "../../terminal/single-round.ts";
import { openTerminal } from "../../terminal/terminal.ts";

/** `rochambeau play`. */
export async function play(format: FormatName, level: Level): Promise<void> {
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
      if (habit) terminal.say(t.game.computerHabit[habit]);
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
}
