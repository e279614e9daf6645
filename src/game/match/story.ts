import { winChance } from "../rules/chance.ts";
import type { Format } from "../rules/format.ts";
import { type Pair, rivalOf, roundWinner, type Side, withSide } from "../rules/move.ts";
import { LOVE_ALL, prizeFor, type Score, winPoint } from "../rules/score.ts";
import { type Rounds, readRounds } from "./rounds.ts";

export interface Story {
  /** The first player's chance of winning, at the start and after each point. */
  readonly chances: readonly number[];
  /** Each finished set, and the place in `chances` where it ended. */
  readonly sets: readonly { readonly end: number; readonly games: Pair<number> }[];
  /** The winner's lowest moment. Null if they were never behind, or it was not played out. */
  readonly turningPoint: {
    readonly side: Side;
    readonly round: number;
    readonly score: Score;
    readonly chance: number;
  } | null;
  readonly matchPointsSaved: Pair<number>;
  readonly longestRun: { readonly side: Side; readonly points: number };
}

interface Point {
  readonly round: number;
  readonly side: Side;
  readonly before: Score;
  readonly after: Score;
}

function pointsOf(format: Format, rounds: Rounds): Point[] {
  let before = LOVE_ALL;
  return readRounds(rounds).flatMap((throws, index) => {
    const side = roundWinner(throws);
    if (side === null) return [];
    const point = { round: index + 1, side, before, after: winPoint(format, before, side).score };
    before = point.after;
    return [point];
  });
}

function turningPointOf(format: Format, points: readonly Point[]): Story["turningPoint"] {
  const side = points.at(-1)?.after.winner ?? null;
  if (side === null) return null;
  let lowest: Story["turningPoint"] = null;
  for (const { round, before: score } of points) {
    const chance = winChance(format, score, side);
    if (chance < 0.5 && chance <= (lowest?.chance ?? 1)) lowest = { side, round, score, chance };
  }
  return lowest;
}

function longestRunOf(points: readonly Point[]): Story["longestRun"] {
  let longest: Story["longestRun"] = { side: 0, points: 0 };
  let run = longest;
  for (const { side } of points) {
    run = { side, points: side === run.side ? run.points + 1 : 1 };
    if (run.points > longest.points) longest = run;
  }
  return longest;
}

export function storyOf(format: Format, rounds: Rounds): Story {
  const points = pointsOf(format, rounds);
  let matchPointsSaved: Pair<number> = [0, 0];
  for (const { side, before } of points) {
    const saved = prizeFor(format, before, rivalOf(side)) === "match";
    if (saved) matchPointsSaved = withSide(matchPointsSaved, side, matchPointsSaved[side] + 1);
  }
  return {
    chances: [LOVE_ALL, ...points.map(({ after }) => after)].map((score) =>
      winChance(format, score, 0),
    ),
    sets: points.flatMap(({ before, after }, index) =>
      after.sets.slice(before.sets.length).map((games) => ({ end: index + 1, games })),
    ),
    turningPoint: turningPointOf(format, points),
    matchPointsSaved,
    longestRun: longestRunOf(points),
  };
}
