import type { Format } from "./format.ts";
import type { Pair, Side } from "./move.ts";
import { type Score, tiebreakRace } from "./score.ts";

const TENNIS_POINTS = [0, 15, 30, 40] as const;

export type TennisPoints = (typeof TENNIS_POINTS)[number];

/** What the umpire says about the current game, as data. Pairs are first player first. */
export type Call =
  | { readonly kind: "points"; readonly points: Pair<TennisPoints> }
  | { readonly kind: "deuce" }
  | { readonly kind: "advantage"; readonly side: Side }
  | { readonly kind: "count"; readonly points: Pair<number>; readonly tiebreak: boolean }
  | { readonly kind: "over" };

export function callOf(format: Format, score: Score): Call {
  if (score.winner !== null) return { kind: "over" };

  const tiebreak = tiebreakRace(format, score) !== null;
  if (tiebreak || format.calling === "count") {
    return { kind: "count", points: score.points, tiebreak };
  }

  const [first, second] = score.points;
  if (first >= 3 && second >= 3) {
    if (first === second) return { kind: "deuce" };
    return { kind: "advantage", side: first > second ? 0 : 1 };
  }
  return { kind: "points", points: [TENNIS_POINTS[first] ?? 40, TENNIS_POINTS[second] ?? 40] };
}
