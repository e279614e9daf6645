import { type Pair, rivalOf, SIDES } from "../rules/move.ts";
import type { Verdict } from "./verdict.ts";

export interface Box<Player = unknown> {
  /** In order of seeding. A seat is a place in this list. */
  readonly players: readonly Player[];
  readonly fixtures: readonly {
    readonly seats: Pair<number>;
    /** Null until it is over. */
    readonly verdict: Verdict | null;
  }[];
  /** The seats of those who have left. */
  readonly left: readonly number[];
}

/** What orders a box, in turn. `between` is wins among those who are level on wins. */
const TESTS = ["left", "wins", "between", "points", "seed"] as const;

export type Reason = (typeof TESTS)[number];

export interface Row<Player> {
  readonly player: Player;
  readonly seat: number;
  readonly wins: number;
  readonly losses: number;
  /** Won less lost. */
  readonly points: number;
  readonly left: boolean;
  /** Why it stands above the next row. Null for the last. */
  readonly ahead: Reason | null;
}

/** A seat's fixtures that are over, as that player sees them. */
export function resultsOf({ fixtures }: Box, seat: number) {
  return fixtures.flatMap(({ seats, verdict }) => {
    const side = SIDES.find((each) => seats[each] === seat);
    if (!verdict || side === undefined) return [];
    const rival = rivalOf(side);
    return {
      rival: seats[rival],
      won: verdict.winner === side,
      lost: verdict.winner === rival,
      points: verdict.points[side] - verdict.points[rival],
      threw: verdict.threw[side],
      contested: verdict.threw.every(Boolean),
      missed: verdict.missed[side],
    };
  });
}

/** Best first. Whoever has left stands last, and so takes no title and nobody's promotion. */
export function boxOrder<Player>(box: Box<Player>): Row<Player>[] {
  const tallies = box.players.map((player, seat) => {
    const results = resultsOf(box, seat);
    const beaten = results.filter(({ won }) => won).map(({ rival }) => rival);
    const losses = results.filter(({ lost }) => lost).length;
    const points = results.reduce((sum, each) => sum + each.points, 0);
    const left = box.left.includes(seat);
    return { row: { player, seat, wins: beaten.length, losses, points, left }, beaten };
  });
  const scored = tallies.map(({ row, beaten }) => {
    const { left, wins, points, seat } = row;
    const level = tallies.filter((other) => other.row.wins === wins && other.row.left === left);
    const between = level.filter((other) => beaten.includes(other.row.seat)).length;
    return { row, scores: { left: left ? 0 : 1, wins, between, points, seed: -seat } };
  });
  type Scored = (typeof scored)[number];
  const decider = (a: Scored, b: Scored) =>
    TESTS.find((test) => a.scores[test] !== b.scores[test]) ?? "seed";
  return scored
    .sort((a, b) => b.scores[decider(a, b)] - a.scores[decider(a, b)])
    .map((each, place, all) => {
      const next = all[place + 1];
      return { ...each.row, ahead: next ? decider(each, next) : null };
    });
}

/** A box in which nobody has won a fixture has none. */
export function winnerOf<Player>(box: Box<Player>): Row<Player> | null {
  const [first] = boxOrder(box);
  return first && first.wins > 0 && !first.left ? first : null;
}

/** The first box's winner, unless every win was a walkover. */
export function championOf<Player>([top]: readonly Box<Player>[]): Player | null {
  const winner = top && winnerOf(top);
  const earned = winner && resultsOf(top, winner.seat).some((each) => each.won && each.contested);
  return earned ? winner.player : null;
}
