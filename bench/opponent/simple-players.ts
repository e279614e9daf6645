import { moveAt, roll } from "../../src/game/opponents/dice.ts";
import { payoff, type Throw } from "../../src/game/opponents/hard/wheel.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import type { Player } from "./score.ts";

/** Opens at random, then follows a rule about the last round. */
function following(rule: (own: Throw, theirs: Throw) => number): Player {
  return (seed) => {
    let coming = moveAt(roll(seed, 1));
    return {
      next: () => coming,
      observe(own, theirs) {
        coming = moveAt(rule(MOVES.indexOf(own), MOVES.indexOf(theirs)));
      },
    };
  };
}

export const SIMPLE_PLAYERS = {
  Constant: following((own) => own),
  Cycling: following((own) => own + 1),
  Copying: following((_, theirs) => theirs),
  "Win-stay-lose-shift": following((own, theirs) => (payoff(own, theirs) > 0 ? own : own + 1)),
};
