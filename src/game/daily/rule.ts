import type { Outcome } from "../ratings/rating.ts";
import { outcomeFor } from "../ratings/tally.ts";
import { counter, type Move, type Pair, roundWinner } from "../rules/move.ts";

/** A throw that is worked out from an earlier one: that throw itself, what beats it, or what it beats. */
export interface Response {
  readonly to: "yours" | "its-own" | "yours-before";
  readonly with: "same" | "winner" | "loser";
}

/** What the computer does. Each can be told in a sentence. */
export type Rule =
  | { readonly family: "cycle"; readonly hands: readonly Move[] }
  /** By the player's last throw. */
  | { readonly family: "answers"; readonly answers: Readonly<Record<Move, Move>> }
  /** By how the last round went for the computer. */
  | { readonly family: "outcome"; readonly after: Readonly<Record<Outcome, Response>> }
  | {
      readonly family: "every";
      readonly usually: Response;
      readonly nth: number;
      readonly instead: Response;
    };

export interface Puzzle {
  readonly rule: Rule;
  /** Thrown while there is no earlier throw to respond to. */
  readonly opening: Move;
}

export const WINS_IN_A_ROW = 5;
export const MOST_ROUNDS = 25;

/** Oldest first, each with the player's throw and then the computer's. */
export type History = readonly Pair<Move>[];

function respond(response: Response, history: History): Move | undefined {
  const earlier = history.at(response.to === "yours-before" ? -2 : -1)?.[
    response.to === "its-own" ? 1 : 0
  ];
  if (!earlier || response.with === "same") return earlier;
  return response.with === "winner" ? counter(earlier) : counter(counter(earlier));
}

function follow(rule: Rule, history: History): Move | undefined {
  const last = history.at(-1);
  switch (rule.family) {
    case "cycle":
      return rule.hands[history.length % rule.hands.length];
    case "answers":
      return last && rule.answers[last[0]];
    case "outcome":
      return last && respond(rule.after[outcomeFor(1, roundWinner(last))], history);
    case "every":
      return respond((history.length + 1) % rule.nth === 0 ? rule.instead : rule.usually, history);
  }
}

/** Takes the finished rounds alone, so the throw being made cannot reach the computer. */
export const puzzleThrow = ({ rule, opening }: Puzzle, history: History): Move =>
  follow(rule, history) ?? opening;

/** The player's wins since their last tie or loss. */
export const winningRun = (history: History) =>
  history.length - 1 - history.findLastIndex((throws) => roundWinner(throws) !== 0);

export const isSolved = (history: History) => winningRun(history) >= WINS_IN_A_ROW;
export const isFinished = (history: History) => isSolved(history) || history.length >= MOST_ROUNDS;

/** Plays to the end. */
export function attempt(puzzle: Puzzle, player: (history: History) => Move): History {
  const history: Pair<Move>[] = [];
  while (!isFinished(history)) history.push([player(history), puzzleThrow(puzzle, history)]);
  return history;
}
