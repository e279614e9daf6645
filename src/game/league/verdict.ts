import type { Duel, Result } from "../match/match.ts";
import { progressOf } from "../match/replay.ts";
import { hasThrown } from "../match/turns.ts";
import { eachSide, type Pair, type Side } from "../rules/move.ts";

/** What a box needs to know of a fixture that is over. */
export interface Verdict {
  readonly winner: Side | null;
  readonly points: Pair<number>;
  readonly threw: Pair<boolean>;
  /** Who let the call pass without a throw. */
  readonly missed: Pair<boolean>;
}

/** For a fixture that never became a duel. */
export const walkover = (winner: Side | null): Verdict => ({
  winner,
  points: [0, 0],
  threw: [false, false],
  missed: [false, false],
});

/** For a format of one game. The points of a duel that nobody won count for nothing. */
export function verdictOf(duel: Duel, { ending, winner }: Result): Verdict {
  const threw = eachSide((side) => hasThrown(duel, side));
  const ranOut = ending === "time" || ending === "lapsed";
  return {
    winner,
    points: winner === null ? [0, 0] : progressOf(duel).score.points,
    threw,
    missed: eachSide((side) => ranOut && !threw[side]),
  };
}
