import { MOVES, type Move } from "../rules/move.ts";
import { attempt, isSolved, type Puzzle, type Response, type Rule } from "./rule.ts";

// Version 1 of the puzzles. A day that has begun is replayed from these lists: never change them.

/** Every sequence of so many hands. */
export function sequences(length: number): Move[][] {
  return length === 0
    ? [[]]
    : sequences(length - 1).flatMap((start) => MOVES.map((hand) => [...start, hand]));
}

const responses = (...sources: Response["to"][]): Response[] =>
  sources.flatMap((to) => (["same", "winner", "loser"] as const).map((how) => ({ to, with: how })));

export const rotated = <T>(items: readonly T[], by: number) => [
  ...items.slice(by),
  ...items.slice(0, by),
];

/** One of each set of rotations, and none that is a shorter cycle repeated. */
function cycles(length: number): Rule[] {
  const isFirst = (hands: Move[]) =>
    hands.every((_, by) => by === 0 || hands.join() < rotated(hands, by).join());
  return sequences(length)
    .filter(isFirst)
    .map((hands) => ({ family: "cycle", hands }));
}

function answers(): Rule[] {
  return sequences(3).map(([rock = "rock", paper = "rock", scissors = "rock"]) => ({
    family: "answers",
    answers: { rock, paper, scissors },
  }));
}

function outcomes(): Rule[] {
  const own = responses("its-own");
  const all = own.flatMap((win) => own.flatMap((loss) => own.map((draw) => ({ win, loss, draw }))));
  // With three different responses in this order, its own throw cancels out: that is one of `answers`.
  const turn = (response: Response) => own.indexOf(response);
  return all
    .filter(({ win, loss, draw }) => win !== loss || loss !== draw)
    .filter(
      ({ win, loss, draw }) =>
        turn(loss) !== (turn(draw) + 1) % 3 || turn(win) !== (turn(draw) + 2) % 3,
    )
    .map((after) => ({ family: "outcome", after }));
}

/** At least one of the two responses is to `needed`, or the rule would belong to another family. */
function every(nth: number, needed: Response["to"]): Rule[] {
  const all = responses(...new Set(["yours", "its-own", needed] as const));
  return all.flatMap((usually) =>
    all
      .filter((instead) => instead !== usually && [usually.to, instead.to].includes(needed))
      // After answering your last throw, your throw before that is its own last one by another name.
      .filter((instead) => usually.to !== "yours" || instead.to !== "yours-before")
      .map((instead): Rule => ({ family: "every", usually, nth, instead })),
  );
}

/** Leaves out the rules that can be beaten by repeating up to `longest` hands, without looking. */
function unlessBeatenBy(longest: number, rules: readonly Rule[]): Rule[] {
  const habits = [1, 2, 3].slice(0, longest).flatMap(sequences);
  const beats = (hands: Move[], puzzle: Puzzle) =>
    isSolved(attempt(puzzle, ({ length }) => hands[length % hands.length] ?? "rock"));
  return rules.filter(
    (rule) => !MOVES.some((opening) => habits.some((hands) => beats(hands, { rule, opening }))),
  );
}

/**
 * The families of each weekday, from Monday. No family is in two days, and each has eight rules or more.
 * A rule that looks only at the last round is always beaten by some short cycle, so those have few days.
 */
export const FAMILIES: readonly (() => Rule[][])[] = [
  () => [unlessBeatenBy(1, answers())],
  () => [unlessBeatenBy(1, outcomes()), unlessBeatenBy(2, cycles(4))],
  () => [unlessBeatenBy(1, every(2, "yours")), unlessBeatenBy(2, every(4, "yours"))],
  () => [unlessBeatenBy(2, cycles(5)), unlessBeatenBy(2, every(5, "yours"))],
  () => [unlessBeatenBy(1, every(3, "yours")), unlessBeatenBy(2, every(4, "yours-before"))],
  () => [unlessBeatenBy(2, cycles(6)), unlessBeatenBy(2, every(5, "yours-before"))],
  () => [unlessBeatenBy(2, cycles(7)), unlessBeatenBy(2, every(3, "yours-before"))],
];
