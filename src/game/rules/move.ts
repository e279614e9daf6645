export const MOVES = ["rock", "paper", "scissors"] as const;

/** One throw. */
export type Move = (typeof MOVES)[number];

/** The first player is 0 and the second is 1. */
export type Side = 0 | 1;

/** Whatever both sides have, first player first. */
export type Pair<T> = readonly [T, T];

export const SIDES: Pair<Side> = [0, 1];

const COUNTERS = { rock: "paper", paper: "scissors", scissors: "rock" } as const;

export function isMove(value: unknown): value is Move {
  return MOVES.some((move) => move === value);
}

/** The throw that beats `move`. */
export function counter(move: Move): Move {
  return COUNTERS[move];
}

/** The side that takes the round, or null for a tie. */
export function roundWinner([first, second]: Pair<Move>): Side | null {
  if (first === second) return null;
  return first === counter(second) ? 0 : 1;
}

export function rivalOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function withSide<T>(pair: Pair<T>, side: Side, value: T): Pair<T> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

export function eachSide<T>(make: (side: Side) => T): Pair<T> {
  return [make(0), make(1)];
}
