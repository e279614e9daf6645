import { expect, test } from "vitest";
import { verdictOf } from "../../src/game/league/verdict.ts";
import { playedOut } from "../../src/game/match/lot.ts";
import { chosenRounds } from "../../src/game/match/match.ts";
import { progressOf } from "../../src/game/match/replay.ts";
import { readRounds, writeRound } from "../../src/game/match/rounds.ts";
import { winChance } from "../../src/game/rules/chance.ts";
import { FORMATS } from "../../src/game/rules/format.ts";

const [WON, LOST] = [writeRound(["paper", "rock"]), writeRound(["rock", "paper"])];
const DRAWS = 2000;

const duelAt = (rounds, pending = null, format = "game") => ({
  kind: "duel",
  id: "duel",
  format,
  rounds,
  pending,
  seenAt: [0, 0],
  result: null,
});

test.each([
  ["game", WON + LOST, null],
  ["game", LOST.repeat(3), null],
  ["game", WON + WON + LOST, { side: 1, moves: ["rock", "rock", "rock", "rock", "rock"] }],
  ["tiebreak", WON.repeat(2), { side: 0, moves: ["paper"] }],
])("the lot gives each their chance: %s at %s", (format, rounds, pending) => {
  const duel = duelAt(rounds, pending, format);
  const chance = winChance(FORMATS[format], progressOf(duel).score, 0);
  const draws = Array.from({ length: DRAWS }, (_, seed) => playedOut(duel, `${seed}`, 0));
  const share = draws.filter(({ result }) => result.winner === 0).length / DRAWS;
  expect(Math.abs(share - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / DRAWS));
});

test("sealed throws are played first, and what was drawn is nobody's choice", () => {
  const moves = ["scissors", "rock", "paper"];
  for (let seed = 0; seed < 50; seed++) {
    const over = playedOut(duelAt(WON, { side: 1, moves }), `${seed}`, 7);
    expect(readRounds(over.rounds.slice(1, 4)).map(([, second]) => second)).toEqual(moves);
    expect(over).toMatchObject({ pending: null, result: { ending: "lot", at: 7 } });
    expect(progressOf(over).score.winner).toBe(over.result.winner);
    expect(chosenRounds(over)).toBe(WON);
  }
});

test("unless both have thrown, nobody wins", () => {
  const duel = { ...duelAt("", { side: 0, moves: ["rock"] }), seenAt: [5, 0] };
  const over = playedOut(duel, "seed", 7);
  expect(verdictOf(over, over.result)).toMatchObject({ winner: null, threw: [true, false] });
});
