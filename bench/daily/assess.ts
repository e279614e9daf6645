import { familiesOf, PUZZLE_VERSION, puzzleFor, weekdayOf } from "../../src/game/daily/calendar.ts";
import { rotated, sequences } from "../../src/game/daily/families.ts";
import {
  attempt,
  type History,
  isSolved,
  type Puzzle,
  puzzleThrow,
  type Rule,
} from "../../src/game/daily/rule.ts";
import { counter, MOVES, type Move, type Pair } from "../../src/game/rules/move.ts";

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

function puzzlesOf(rule: Rule): Puzzle[] {
  if (rule.family !== "cycle") return MOVES.map((opening) => ({ rule, opening }));
  return rule.hands.map((_, by) => ({
    rule: { ...rule, hands: rotated(rule.hands, by) },
    opening: "rock",
  }));
}

/** Every puzzle that there could be, and its share of its family. */
const CANDIDATES = WEEKDAYS.flatMap(familiesOf).flatMap((family) => {
  const puzzles = family.flatMap(puzzlesOf);
  return puzzles.map((puzzle) => ({ ...puzzle, weight: 1 / puzzles.length }));
});

/** Knows the families, and neither the day nor the secret. It beats the likeliest throw of the rules that still fit. */
export function solver(): (history: History) => Move {
  let fitting = CANDIDATES;
  return (history) => {
    const [earlier, last] = [history.slice(0, -1), history.at(-1)];
    if (last) fitting = fitting.filter((puzzle) => puzzleThrow(puzzle, earlier) === last[1]);
    const votes = { rock: 0, paper: 0, scissors: 0 };
    for (const puzzle of fitting) votes[puzzleThrow(puzzle, history)] += puzzle.weight;
    return counter(MOVES.reduce((best, hand) => (votes[hand] > votes[best] ? hand : best)));
  };
}

/** Every run of three hands, one after another. */
const PROBE = sequences(3).flat();

/** What a rule throws from each of its starts, so that two wordings of one behaviour are one rule. */
export function behaviourOf(rule: Rule): string {
  const answers = puzzlesOf(rule).map((puzzle) => {
    const history: Pair<Move>[] = [];
    for (const hand of PROBE) history.push([hand, puzzleThrow(puzzle, history)]);
    return history.map(([, theirs]) => theirs[0]).join("");
  });
  return answers.sort().join();
}

const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;

export function assess(secret: string, days: number) {
  const all = Array.from({ length: days }, (_, at) => ({
    day: at + 1,
    puzzle: puzzleFor(PUZZLE_VERSION, secret, at + 1),
  }));
  const played = all.map(({ day, puzzle }) => ({ day, history: attempt(puzzle, solver()) }));
  const roundsOn = (weekday: number) =>
    played.filter(({ day }) => weekdayOf(day) === weekday).map(({ history }) => history.length);

  const blind = [1, 2, 3].map((length) => {
    const habits = sequences(length).filter((hands) => length === 1 || new Set(hands).size > 1);
    const shares = habits.map((hands) =>
      mean(
        all.map(({ puzzle }) =>
          Number(isSolved(attempt(puzzle, (history) => hands[history.length % length] ?? "rock"))),
        ),
      ),
    );
    return { length, mean: mean(shares), best: Math.max(...shares) };
  });

  const lastUsed = new Map<string, number>();
  let nearestRepeat = Infinity;
  for (const { day, puzzle } of all) {
    const rule = behaviourOf(puzzle.rule);
    nearestRepeat = Math.min(nearestRepeat, day - (lastUsed.get(rule) ?? -Infinity));
    lastUsed.set(rule, day);
  }

  return {
    days,
    solver: {
      solved: played.filter(({ history }) => isSolved(history)).length,
      longest: Math.max(...played.map(({ history }) => history.length)),
      meanByWeekday: WEEKDAYS.map((weekday) => mean(roundsOn(weekday))),
    },
    blind,
    nearestRepeat,
  };
}
