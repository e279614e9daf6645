import type { Action, Look } from "../../../discord/button-id.ts";
import { PRIMARY, row } from "../../../discord/controls.ts";
import { buttonEmoji } from "../../../discord/messages/restyle.ts";
import type { Row } from "../../../discord/reply.ts";
import { MOVES, type Move } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";

/** Rock, Paper and Scissors, for any game whose action takes a move. */
export function throwRow<Fields>(
  t: Catalogue,
  action: Action<NoInfer<Fields> & { move: Move }>,
  fields: Fields,
  look: Look = PRIMARY,
): Row {
  const button = (move: Move) =>
    action.button(
      t.game.throws[move],
      { move, ...fields },
      { emoji: buttonEmoji(t.hands[move]), ...look },
    );
  return row(...MOVES.map(button));
}
