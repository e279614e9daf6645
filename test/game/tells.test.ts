import { expect, test } from "vitest";
import { writeRound } from "../../src/game/match/rounds.ts";
import { countIn, latestRounds, stepsUp, surprise, tellsOf } from "../../src/game/match/tells.ts";
import { HABITS } from "../../src/game/opponents/habits.ts";
import { counter, MOVES, roundWinner } from "../../src/game/rules/move.ts";
import { seededRandom } from "../support/random.ts";

/** Ten games of ten rounds against a random rival. Where `habit` says nothing, the throw is random. */
function gamesWith(habit, seed) {
  const { pick } = seededRandom(seed);
  return Array.from({ length: 10 }, () => {
    let last = null;
    return Array.from({ length: 10 }, () => {
      last = [habit(last, pick) || pick(MOVES), pick(MOVES)];
      return writeRound(last);
    }).join("");
  });
}

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const afterLoss = (last) => (last && roundWinner(last) === 1 ? counter(last[0]) : undefined);
const winStay = (last) => (last && roundWinner(last) === 0 ? last[0] : undefined);
const afterRock = (last) => (last?.[0] === "rock" ? "scissors" : undefined);

test.each([
  ["paper", HABITS.paper, null, "rock", 1],
  ["a cycle up", HABITS["cycle-up"], null, "own", 1],
  ["a cycle down", HABITS["cycle-down"], null, "own", 2],
  ["copying", HABITS.copy, null, "theirs", 0],
  ["beating the last throw", HABITS["beat-last"], null, "theirs", 1],
  ["staying after a win", winStay, "win", "own", 0],
  ["moving up after a loss", afterLoss, "loss", "own", 1],
  ["scissors after rock", afterRock, "rock", "rock", 2],
])("%s is named once, and not again in other words", (_, habit, after, from, steps) => {
  const found = SEEDS.map((seed) => tellsOf(gamesWith(habit, seed)));
  for (const [first] of found) {
    expect(first).toMatchObject({ after, hand: { from, steps }, followed: first.chances });
  }
  // The throws that the habit leaves free can raise a false alarm.
  expect(found.filter((tells) => tells.length > 1).length).toBeLessThanOrEqual(2);
});

const anyBut = (move, pick) => pick(MOVES.filter((each) => each !== move));
const loseShift = (last, pick) => last && roundWinner(last) === 1 && anyBut(last[0], pick);

test.each([
  ["switching after a loss, either way", loseShift, "loss", "own", 0],
  ["never repeating", (last, pick) => last && anyBut(last[0], pick), null, "own", 0],
  ["never throwing scissors", (_, pick) => anyBut("scissors", pick), null, "rock", 2],
])("%s is named for what it is, and not as a direction", (_, habit, after, from, steps) => {
  const found = SEEDS.map((seed) => tellsOf(gamesWith(habit, seed)));
  const truth = expect.objectContaining({ after, hand: { from, steps }, seldom: true });
  // In the rounds that the habit leaves free, luck can make a wider one look the stronger.
  expect(found.filter(([first]) => truth.asymmetricMatch(first)).length).toBeGreaterThanOrEqual(19);
  expect(found.filter((tells) => tells.length > 1).length).toBeLessThanOrEqual(2);
});

test("a hand that is avoided does not hide a second habit", () => {
  const games = gamesWith((last, pick) => winStay(last) ?? anyBut("scissors", pick), "both");
  expect(tellsOf(games)).toMatchObject([
    { after: null, seldom: true },
    { after: "win", seldom: false },
  ]);
});

test("two habits are both named", () => {
  const games = gamesWith((last) => winStay(last) ?? afterLoss(last), "two");
  const afters = tellsOf(games).map(({ after }) => after);
  expect(afters.toSorted()).toEqual(["loss", "win"]);
});

test("few random players are told of a tell", () => {
  const players = Array.from({ length: 400 }, (_, seed) => gamesWith(() => undefined, seed));
  const told = players.filter((games) => tellsOf(games).length > 0);
  expect(told.length / players.length).toBeLessThanOrEqual(0.05);
});

test("no rounds, or three rocks, show nothing", () => {
  expect([tellsOf([]), tellsOf(["012"])]).toEqual([[], []]);
});

test("a game's first throw follows nothing", () => {
  const repeats = { after: null, hand: { from: "own", steps: 0 } };
  expect(countIn(repeats, ["003", "33"])).toEqual({ followed: 2, chances: 3 });
});

test("a tell fades once it is dropped", () => {
  const games = [...gamesWith(HABITS.rock, "old"), ...gamesWith(() => undefined, "new")];
  expect(tellsOf(latestRounds(games.slice(0, 13), 100))).not.toEqual([]);
  expect(tellsOf(latestRounds(games, 100))).toEqual([]);
});

test.each([0, 1, 2])("the surprise for %i steps up beats the answer to it", (steps) => {
  const advised = stepsUp("paper", surprise({ hand: { from: "own", steps }, seldom: false }).steps);
  expect(roundWinner([advised, counter(stepsUp("paper", steps))])).toBe(0);
});

test.each([
  [9, ["012", "34", "567"]],
  [8, ["012", "34", "567"]],
  [6, ["2", "34", "567"]],
  [5, ["34", "567"]],
  [2, ["67"]],
  [0, []],
])("the latest %i rounds stay in their games", (most, kept) => {
  expect(latestRounds(["012", "", "34", "567"], most)).toEqual(kept);
});
