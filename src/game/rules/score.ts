import { type Format, hasSets, type Race, type SetRules } from "./format.ts";
import { type Pair, rivalOf, SIDES, type Side, withSide } from "./move.ts";

export interface Score {
  /** The games of each finished set. */
  readonly sets: readonly Pair<number>[];
  /** In the set being played. */
  readonly games: Pair<number>;
  /** In the game being played, or in the last one once the match is over. */
  readonly points: Pair<number>;
  readonly winner: Side | null;
}

/** The largest thing that a point decides. */
export type Prize = "point" | "game" | "set" | "match";

export const LOVE_ALL: Score = { sets: [], games: [0, 0], points: [0, 0], winner: null };

const plusOne = (pair: Pair<number>, side: Side) => withSide(pair, side, pair[side] + 1);

function needsOne(race: Race, tally: Pair<number>, side: Side): boolean {
  const next = tally[side] + 1;
  return next >= race.target && next - tally[rivalOf(side)] >= race.lead;
}

export function setsWon({ sets }: Pick<Score, "sets">): Pair<number> {
  const first = sets.reduce((won, games) => (games[0] > games[1] ? won + 1 : won), 0);
  return [first, sets.length - first];
}

export function setRules(format: Format, score: Score): SetRules {
  return score.sets.length === 2 * (format.setsToWin - 1) ? format.finalSet : format.set;
}

/** The race for the tiebreak being played, or null in an ordinary game. */
export function tiebreakRace(format: Format, score: Score): Race | null {
  const { tiebreak } = setRules(format, score);
  return tiebreak && score.games.every((games) => games === tiebreak.at) ? tiebreak.points : null;
}

/** What `side` would win by the next point. */
export function prizeFor(format: Format, score: Score, side: Side): Prize {
  const tiebreak = tiebreakRace(format, score);
  if (!needsOne(tiebreak ?? format.points, score.points, side)) return "point";
  if (!tiebreak && !needsOne(setRules(format, score).games, score.games, side)) return "game";
  return setsWon(score)[side] + 1 < format.setsToWin ? "set" : "match";
}

/** The scoring engine: every format, in Discord and out of it, goes through here. */
export function winPoint(format: Format, score: Score, side: Side): { score: Score; prize: Prize } {
  if (score.winner !== null) throw new RangeError("A point was played after the match had ended");

  const prize = prizeFor(format, score, side);
  const points = plusOne(score.points, side);
  if (prize === "point") return { score: { ...score, points }, prize };

  const games = plusOne(score.games, side);
  if (prize === "game") return { score: { ...score, games, points: [0, 0] }, prize };

  const sets = [...score.sets, games];
  if (prize === "set") return { score: { ...LOVE_ALL, sets }, prize };
  return { score: { ...LOVE_ALL, sets, points, winner: side }, prize };
}

const isBegun = (tally: Pair<number>) => tally[0] + tally[1] > 0;

/** The games of each set in which a point has been played. */
export function setsBegun(score: Score): readonly Pair<number>[] {
  const begun = score.winner === null && (isBegun(score.games) || isBegun(score.points));
  return begun ? [...score.sets, score.games] : score.sets;
}

/** A game, set or match point. */
export interface BigPoint {
  readonly side: Side;
  readonly prize: Exclude<Prize, "point">;
}

/** What the next point could decide. Both sides have an entry at a deciding point. */
export function bigPoints(format: Format, score: Score): BigPoint[] {
  const found: BigPoint[] = [];
  if (score.winner !== null) return found;
  for (const side of SIDES) {
    const prize = prizeFor(format, score, side);
    if (prize !== "point") found.push({ side, prize });
  }
  return found;
}

/** The same score, with `side` as the first player. */
export function seenFrom(side: Side, score: Score): Score {
  if (side === 0) return score;
  const swap = ([first, second]: Pair<number>): Pair<number> => [second, first];
  const { sets, games, points, winner } = score;
  return {
    sets: sets.map(swap),
    games: swap(games),
    points: swap(points),
    winner: winner === null ? null : rivalOf(winner),
  };
}

/** "6-4 3-6 7-5", or the points of a format without sets. First player first. */
export function scoreText(format: Format, score: Score): string {
  const tallies = hasSets(format) ? setsBegun(score) : [score.points];
  return tallies.map((tally) => tally.join("-")).join(" ") || "0-0";
}
