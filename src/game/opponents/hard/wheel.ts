/** Throws are numbered as in `MOVES`, so each beats the one before it and arithmetic does the rest. */
export type Throw = number;

/** One number for each of rock, paper and scissors. */
export type Triple = [number, number, number];

/** 0 for staying, 1 for moving up to the throw that beats `from`, 2 for moving down. */
export function step(from: Throw, to: Throw): number {
  return (to - from + 3) % 3;
}

/** 1 for a win, 0 for a tie and -1 for a loss. */
export function payoff(own: Throw, theirs: Throw): number {
  return ((own - theirs + 4) % 3) - 1;
}

/** The throw with the largest number, the earliest of equals. */
export function largest(rock: number, paper: number, scissors: number): Throw {
  if (rock >= paper && rock >= scissors) return 0;
  return paper >= scissors ? 1 : 2;
}
