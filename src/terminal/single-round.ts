import { numberOf, RockPaperScissors } from "../game/rock-paper-scissors.ts";
import type { Catalogue } from "../i18n/languages.ts";
import { MAX_LINE, TOO_LONG } from "./lines.ts";
import type { Terminal } from "./terminal.ts";
import { parseMove, printable } from "./typed.ts";

/** The `round` format: one move, one outcome. */
export async function playSingleRound(
  t: Catalogue,
  terminal: Terminal,
  game: RockPaperScissors,
): Promise<void> {
  const texts = t.terminal.round;
  terminal.say(texts.accepts);
  const line = await terminal.ask(texts.prompt);
  if (line === null) return terminal.say(texts.noMove);
  if (line === TOO_LONG) return terminal.say(texts.tooLong({ limit: MAX_LINE }), "warning");

  const move = parseMove(t, line);
  if (move) game.play(numberOf(move));
  const theirs = game.getComputerMoveAsString();
  if (!move || !theirs) return terminal.say(texts.notAMove({ typed: printable(line) }), "warning");

  terminal.say(texts.computerMove({ move: t.game.thrown[theirs] }));
  switch (game.getOutcome()) {
    case RockPaperScissors.WIN:
      return terminal.say(t.sentences(t.game.beats[move], texts.win), "good");
    case RockPaperScissors.LOSE:
      return terminal.say(t.sentences(t.game.beats[theirs], texts.lose), "bad");
    default:
      return terminal.say(texts.tie);
  }
}
