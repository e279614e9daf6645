import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { createOpponent, RockPaperScissors, scorePoints, tennisFormat } from "../src/index.ts";

const { ROCK, PAPER, SCISSORS, WIN, LOSE, DRAW, NO_MOVE } = RockPaperScissors;
const stateOf = (game) => [
  game.getComputerMove(),
  game.getComputerMoveAsString(),
  game.getOutcome(),
];

test("importing gives four values, prints nothing and leaves nothing running", () => {
  const script = 'console.log(Object.keys(await import("./src/index.ts")).join())';
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  expect(spawnSync(process.execPath, args, { encoding: "utf8", timeout: 25_000 })).toMatchObject({
    status: 0,
    stdout: "RockPaperScissors,createOpponent,scorePoints,tennisFormat\n",
  });
});

describe("RockPaperScissors", () => {
  test("its constants are distinct integers", () => {
    const constants = [ROCK, PAPER, SCISSORS, WIN, LOSE, DRAW, NO_MOVE];
    expect(constants.slice(0, 3)).toEqual([1, 2, 3]);
    expect(new Set(constants.filter(Number.isInteger)).size).toBe(7);
  });

  test("it starts with no move and no public state", () => {
    const game = new RockPaperScissors();
    expect(stateOf(game)).toEqual([NO_MOVE, "", NO_MOVE]);
    expect(Reflect.ownKeys(game)).toEqual([]);
  });

  test.each([
    [0, ROCK, "rock", [DRAW, WIN, LOSE]],
    [1 / 3, PAPER, "paper", [LOSE, DRAW, WIN]],
    [1 - 2 ** -53, SCISSORS, "scissors", [WIN, LOSE, DRAW]],
  ])("a random %d is move %i, %s", (value, theirs, word, outcomes) => {
    const game = new RockPaperScissors(() => value);
    for (const [index, move] of [ROCK, PAPER, SCISSORS].entries()) {
      expect(game.play(move)).toBe(true);
      expect(stateOf(game)).toEqual([theirs, word, outcomes[index]]);
    }
  });

  test.each([NO_MOVE, WIN, -1, 1.5, Number.NaN, "1", "rock", true, null, undefined])(
    "play(%o) is refused and changes nothing",
    (move) => {
      const values = [0.9, 0.5];
      const game = new RockPaperScissors(() => values.shift());
      game.play(ROCK);
      expect(game.play(move)).toBe(false);
      expect(stateOf(game)).toEqual([SCISSORS, "scissors", WIN]);
      expect(values).toEqual([0.5]);
    },
  );

  test("the default source makes every move", () => {
    const game = new RockPaperScissors();
    const moves = Array.from({ length: 200 }, () => game.play(ROCK) && game.getComputerMove());
    expect(new Set(moves)).toEqual(new Set([ROCK, PAPER, SCISSORS]));
  });

  test.each([1, -0.1, Number.NaN, null])("a source that gives %o is an error", (value) => {
    const game = new RockPaperScissors(() => value);
    expect(() => game.play(ROCK)).toThrow("random source");
    expect(game.getOutcome()).toBe(NO_MOVE);
  });
});

test("scorePoints takes any iterable", () => {
  expect(scorePoints("game", Uint8Array.of(0, 0, 1).values()).call.points).toEqual([30, 15]);
});

test.each([
  ['Unknown format "squash": use round, point', () => scorePoints("squash", [])],
  ["Unknown format null", () => scorePoints(null, [])],
  ["or tennisFormat()", () => scorePoints({ setsToWin: 2, tiebreak: "never" }, [])],
  ["must be 0 or 1, not 2", () => scorePoints("game", [2])],
  ['must be 0 or 1, not "0"', () => scorePoints("game", "01")],
  ["setsToWin must be", () => tennisFormat({ setsToWin: 0, tiebreak: "never" })],
  ["tiebreak must be", () => tennisFormat({ setsToWin: 2, tiebreak: "sometimes" })],
  ['Unknown level "psychic"', () => createOpponent("psychic", "seed")],
  ["seed must be a string", () => createOpponent("random", 7)],
  ["observe() takes", () => createOpponent("random", "seed").observe("rock", "lizard")],
  ["must be a function", () => new RockPaperScissors(7)],
])("bad input is named: %s", (message, call) => {
  expect(call).toThrow(message);
});
