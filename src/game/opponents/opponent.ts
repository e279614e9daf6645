import type { Move } from "../rules/move.ts";

/** A computer player. Its throw depends only on its seed and the rounds it has observed. */
export interface Opponent {
  /** Its throw for the coming round. Asking again gives the same answer until `observe`. */
  next(): Move;
  /** Tells it a finished round: its own throw, then the other player's. */
  observe(own: Move, theirs: Move): void;
}

/** A computer player that forecasts the other's throws. */
export interface Reader extends Opponent {
  /** The chances that it gives to rock, paper and scissors in the coming round. */
  forecast(): readonly [number, number, number];
}
