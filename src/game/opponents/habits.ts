import { counter, type Move, type Pair, roundWinner } from "../rules/move.ts";

/** Given a player's last round as `[own, theirs]`, the throw that a habit leads to, if it applies. */
type Rule = (last: Pair<Move> | undefined) => Move | undefined;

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
const after =
  (winner: 0 | 1, rule: Rule): Rule =>
  (last) =>
    last && roundWinner(last) === winner ? rule(last) : undefined;

/** The habits that can be put into words: for `easy` to have, and for a match's story to find. */
export const HABITS = {
  rock: () => "rock",
  paper: () => "paper",
  scissors: () => "scissors",
  repeat: fromOwn(stay),
  "cycle-up": fromOwn(up),
  "cycle-down": fromOwn(down),
  copy: fromTheirs(stay),
  "beat-last": fromTheirs(up),
  "win-stay": after(0, fromOwn(stay)),
  "lose-copy": after(1, fromTheirs(stay)),
  "lose-beat": after(1, fromTheirs(up)),
} satisfies Record<string, Rule>;

export type Habit = keyof typeof HABITS;

export const HABIT_NAMES = Object.keys(HABITS) as Habit[];
