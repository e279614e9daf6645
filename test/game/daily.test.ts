import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { assess, behaviourOf } from "../../bench/daily/assess.ts";
import {
  dayAt,
  endOfDay,
  familiesOf,
  puzzleFor,
  weekdayOf,
} from "../../src/game/daily/calendar.ts";
import { attempt, isSolved, puzzleThrow } from "../../src/game/daily/rule.ts";
import { counter, MOVES } from "../../src/game/rules/move.ts";

const days = (count) => Array.from({ length: count }, (_, at) => at + 1);
const handOf = (letter) => MOVES.find(([first]) => first === letter);
const to = (source, how) => ({ to: source, with: how });

test("days are UTC, and weeks begin on Monday", () => {
  const monday = dayAt(Date.UTC(2027, 0, 4));
  expect([monday, weekdayOf(monday), weekdayOf(monday + 6)]).toEqual([369, 0, 6]);
  expect([dayAt(endOfDay(monday) - 1), dayAt(endOfDay(monday))]).toEqual([369, 370]);
});

test.each([
  [{ family: "cycle", hands: ["paper", "paper", "rock", "scissors"] }, "pprspp"],
  [{ family: "answers", answers: { rock: "paper", paper: "paper", scissors: "rock" } }, "spprrp"],
  [
    {
      family: "outcome",
      after: {
        win: to("its-own", "same"),
        loss: to("its-own", "winner"),
        draw: to("its-own", "loser"),
      },
    },
    "srpspp",
  ],
  [
    {
      family: "every",
      usually: to("yours", "same"),
      nth: 3,
      instead: to("yours-before", "winner"),
    },
    "srpssr",
  ],
])("a rule throws as it is told: %j", (rule, expected) => {
  const history = [];
  for (const letter of "rpssrr")
    history.push([handOf(letter), puzzleThrow({ rule, opening: "scissors" }, history)]);
  expect(history.map(([, [theirs]]) => theirs).join("")).toBe(expected);
});

test("five wins in a row solve it, a tie breaks the run, and 25 rounds end it", () => {
  const puzzle = puzzleFor(1, "secret", 1);
  const tyingIn = (isTied) =>
    attempt(puzzle, (history) => {
      const theirs = puzzleThrow(puzzle, history);
      return isTied(history.length + 1) ? theirs : counter(theirs);
    });
  const played = [() => false, (n) => n === 5, (n) => n % 5 === 0 && n < 25, (n) => n % 5 === 0];
  expect(played.map(tyingIn).map((history) => [history.length, isSolved(history)])).toEqual([
    [5, true],
    [10, true],
    [25, true],
    [25, false],
  ]);
});

test("version 1 of the puzzles never changes", () => {
  const year = days(364).map((day) => puzzleFor(1, "pinned", day));
  expect(hash("sha256", JSON.stringify(year))).toMatchInlineSnapshot(
    `"d8762f67b07ab931b666355889f01b914fc1f958fd386b7d231c527a90418635"`,
  );
  expect(() => puzzleFor(99, "pinned", 1)).toThrow("no version 99");
});

test("another secret gives other puzzles", () => {
  const ruleOn = (secret, day) => behaviourOf(puzzleFor(1, secret, day).rule);
  expect(days(70).filter((day) => ruleOn("a", day) === ruleOn("b", day)).length).toBeLessThan(7);
});

test("no two rules behave alike, and each family lasts eight weeks", () => {
  const families = [0, 1, 2, 3, 4, 5, 6].flatMap(familiesOf);
  expect(new Set(families.flat().map(behaviourOf)).size).toBe(families.flat().length);
  expect(Math.min(...families.map(({ length }) => length))).toBeGreaterThanOrEqual(8);
});

test("it is a good puzzle, over twenty weeks", () => {
  const { solver, blind, nearestRepeat } = assess("test", 140);
  expect(solver.solved).toBe(140);
  expect(solver.meanByWeekday[6]).toBeGreaterThan(solver.meanByWeekday[0] + 1);
  expect(blind[0].best).toBe(0);
  for (const { mean } of blind) expect(mean).toBeLessThan(0.08);
  expect(nearestRepeat).toBeGreaterThan(31);
});
