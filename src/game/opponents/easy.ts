import type { Move, Pair } from "../rules/move.ts";
import { moveAt, roll } from "./dice.ts";
import { HABITS, type Habit } from "./habits.ts";
import type { Opponent } from "./opponent.ts";

/** Part of version 1: changing this list would change the throws of stored matches. */
const EASY_HABITS: readonly Habit[] = [
  "rock",
  "paper",
  "scissors",
  "cycle-up",
  "cycle-down",
  "copy",
  "beat-last",
];

/** The rest of its throws are random, so it is seen to follow its habit four times in five. */
const FOLLOWS_IN_TEN = 7;

export function easyHabit(seed: string): Habit {
  return EASY_HABITS[roll(seed, "habit") % EASY_HABITS.length] ?? "rock";
}

export function easyOpponent(seed: string): Opponent {
  const habit = HABITS[easyHabit(seed)];
  let round = 1;
  let last: Pair<Move> | undefined;
  return {
    next() {
      const dice = roll(seed, round);
      const follows = dice % 10 < FOLLOWS_IN_TEN;
      return (follows && habit(last)) || moveAt(Math.floor(dice / 10));
    },
    observe(own, theirs) {
      round += 1;
      last = [own, theirs];
    },
  };
}
