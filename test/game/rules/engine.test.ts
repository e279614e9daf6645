import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES, FORMATS, MEAN_ROUNDS } from "../../../src/game/rules/format.ts";
import { MOVES, rivalOf, roundWinner } from "../../../src/game/rules/move.ts";
import { afterRound, NOT_STARTED } from "../../../src/game/rules/progress.ts";
import { bigPoints, setsWon } from "../../../src/game/rules/score.ts";
import { scorePoints } from "../../../src/game/rules/score-points.ts";

const TIE = ["rock", "rock"];
const WON_BY = [
  ["paper", "rock"],
  ["rock", "paper"],
];

/** The progress after each round, up to the end of the match. */
function history(format, rounds) {
  const steps = [NOT_STARTED];
  for (const throws of rounds) {
    if (steps.at(-1).over) break;
    steps.push(afterRound(format, steps.at(-1), throws));
  }
  return steps;
}

const finish = (format, rounds) => history(format, rounds).at(-1);
const swap = ([first, second]) => [second, first];

test("each throw beats one other", () => {
  expect(MOVES.map((first) => MOVES.map((second) => roundWinner([first, second])))).toEqual([
    [null, 1, 0],
    [0, null, 1],
    [1, 0, null],
  ]);
});

describe.each(FORMAT_NAMES)("in any %s", (name) => {
  const format = FORMATS[name];
  const move = fc.constantFrom(...MOVES);
  const anyRounds = fc.array(fc.tuple(move, move), {
    maxLength: 3 * Math.ceil(MEAN_ROUNDS[name]),
    size: "max",
  });
  const always = (check) => fc.assert(fc.property(anyRounds, check), { seed: 1877, numRuns: 60 });

  test("swapping the players mirrors the score", () => {
    always((rounds) => {
      const { sets, games, points, winner } = finish(format, rounds).score;
      expect(finish(format, rounds.map(swap)).score).toEqual({
        sets: sets.map(swap),
        games: swap(games),
        points: swap(points),
        winner: winner === null ? null : rivalOf(winner),
      });
    });
  });

  test("ties count for nothing, so rounds and points agree", () => {
    always((rounds) => {
      const { score, rounds: played } = finish(format, rounds);
      const winners = rounds
        .slice(0, played)
        .map(roundWinner)
        .filter((side) => side !== null);
      const { sets, winner } = scorePoints(name, winners);
      expect(winner).toBe(score.winner);
      expect(sets.slice(0, score.sets.length)).toEqual(score.sets);
    });
  });

  test("the winner has the sets, and took the last point, which was a match point", () => {
    always((rounds) => {
      const steps = history(format, [...rounds, ...Array(100).fill(WON_BY[1])]);
      const { score, last, over } = steps.at(-1);
      expect(over).toBe(true);
      if (format.tieStands && !last.won) return;
      expect(last.won).toEqual({ side: score.winner, prize: "match" });
      expect(bigPoints(format, steps.at(-2).score)).toContainEqual(last.won);
      expect(setsWon(score)[score.winner]).toBe(format.setsToWin);
      expect(setsWon(score)[rivalOf(score.winner)]).toBeLessThan(format.setsToWin);
    });
  });

  test("every finished set has a legal score", () => {
    const advantage = (won, lost) => won === Math.max(6, lost + 2);
    const tiebreak = (won, lost) => won === (lost < 5 ? 6 : 7) && lost <= 6;
    const fast4 = (won, lost) => won === 4 && lost <= 3;
    const oneGame = (won, lost) => won === 1 && lost === 0;
    const legal =
      { set: advantage, match: advantage, tour: tiebreak, slam: tiebreak, fast4 }[name] ?? oneGame;
    always((rounds) => {
      const { sets } = finish(format, rounds).score;
      expect(sets.filter((set) => !legal(Math.max(...set), Math.min(...set)))).toEqual([]);
    });
  });

  test("the stated mean length is that of 2,000 seeded matches", () => {
    const throws = fc.sample(fc.noBias(fc.infiniteStream(fc.nat(2), { noHistory: true })), {
      seed: 1877,
      numRuns: 1,
    })[0];
    const next = () => [TIE, ...WON_BY][throws.next().value];
    const lengths = Array.from({ length: 2000 }, () => {
      let progress = NOT_STARTED;
      while (!progress.over) progress = afterRound(format, progress, next());
      return progress.rounds;
    });
    const mean = lengths.reduce((sum, n) => sum + n) / lengths.length;
    const standardError =
      Math.sqrt(lengths.reduce((sum, n) => sum + (n - mean) ** 2, 0)) / lengths.length;
    const rounding = MEAN_ROUNDS[name] < 2 ? 0 : 0.5;
    expect(Math.abs(mean - MEAN_ROUNDS[name])).toBeLessThanOrEqual(rounding + 3 * standardError);
  });
});

describe("draws", () => {
  test.each(FORMAT_NAMES)("a tie in %s", (name) => {
    expect(finish(FORMATS[name], [TIE]).over).toBe(name === "round");
  });

  test.each([
    ["ties", () => TIE],
    ["deuces", (_, round) => WON_BY[round % 2]],
  ])("endless %s are a draw at 5,000 rounds", (_, round) => {
    const end = finish(FORMATS.match, Array.from({ length: 6000 }, round));
    expect(end).toMatchObject({ rounds: 5000, over: true, score: { winner: null } });
    expect(() => afterRound(FORMATS.match, end, TIE)).toThrow("after the match had ended");
  });

  test("a win in round 5,000 stands", () => {
    const end = finish(FORMATS.point, [...Array(4999).fill(TIE), WON_BY[1]]);
    expect(end).toMatchObject({ rounds: 5000, score: { winner: 1 } });
  });
});
