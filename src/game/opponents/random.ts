import { moveAt, roll } from "./dice.ts";
import type { Opponent } from "./opponent.ts";

export function randomOpponent(seed: string): Opponent {
  let round = 1;
  return {
    next: () => moveAt(roll(seed, round)),
    observe: () => {
      round += 1;
    },
  };
}
