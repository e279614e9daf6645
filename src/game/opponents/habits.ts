import { counter, type Move, type Pair } from "../rules/move.ts";

/** Given a player's last round as `[own, theirs]`, the throw that a habit leads to, if it applies. */
export type Rule = (last: Pair<Move> | undefined) => Move | undefined;

const stay = (move: Move) => move;
const up = counter;
const down = (move: Move) => counter(counter(move));

const fromOwn =
  (step: (move: Move) => Move): Rule =>
  (last) =>
    last && step(last[0]);
const fromTheirs =
  (step: (move: Move) => Move): Rule =>
  (last) =>
    last && step(last[1]);

/** The habits that `easy` may have. */
export const HABITS = {
  rock: () => "rock",
  paper: () => "paper",
  scissors: () => "scissors",
  "cycle-up": fromOwn(up),
  "cycle-down": fromOwn(down),
  copy: fromTheirs(stay),
  "beat-last": fromTheirs(up),
} satisfies Record<string, Rule>;

export type Habit = keyof typeof HABITS;
