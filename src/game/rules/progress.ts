import type { Format } from "./format.ts";
import { type Move, type Pair, rivalOf, roundWinner, type Side } from "./move.ts";
import { type BigPoint, LOVE_ALL, type Prize, prizeFor, type Score, winPoint } from "./score.ts";

/** A match that lasts this long is a draw. */
export const MAX_ROUNDS = 5000;

export interface Round {
  readonly throws: Pair<Move>;
  /** Null for a tie. */
  readonly won: { readonly side: Side; readonly prize: Prize } | null;
  /** What the loser of the point would have won by it, if more than a point. */
  readonly saved?: BigPoint["prize"];
}

/** Where a match stands after some rounds. */
export interface Progress {
  readonly score: Score;
  readonly rounds: number;
  readonly last: Round | null;
  /** Over with no `score.winner` is a draw. */
  readonly over: boolean;
}

export const NOT_STARTED: Progress = { score: LOVE_ALL, rounds: 0, last: null, over: false };

export function afterRound(format: Format, before: Progress, throws: Pair<Move>): Progress {
  if (before.over) throw new RangeError("A round was played after the match had ended");

  const rounds = before.rounds + 1;
  const outOfRounds = rounds >= MAX_ROUNDS;
  const side = roundWinner(throws);
  if (side === null) {
    const over = format.tieStands || outOfRounds;
    return { score: before.score, rounds, last: { throws, won: null }, over };
  }
  const { score, prize } = winPoint(format, before.score, side);
  const over = prize === "match" || outOfRounds;
  const denied = prizeFor(format, before.score, rivalOf(side));
  const saved = denied === "point" || prize !== "point" ? undefined : denied;
  return { score, rounds, last: { throws, won: { side, prize }, saved }, over };
}
