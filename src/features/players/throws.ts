import { type Rounds, readRounds } from "../../game/match/rounds.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";

/** A game's throws as a player's export shows them, a letter each. */
export function exportThrows(rounds: Rounds, side: Side = 0) {
  const all = readRounds(rounds);
  const letters = (of: Side) => all.map((throws) => throws[of][0]).join("");
  return { yourThrows: letters(side), theirThrows: letters(rivalOf(side)) };
}
