import { expect, test } from "vitest";
import { winChance } from "../../../src/game/rules/chance.ts";
import { FORMAT_NAMES, FORMATS } from "../../../src/game/rules/format.ts";
import { MOVES } from "../../../src/game/rules/move.ts";
import { afterRound, NOT_STARTED } from "../../../src/game/rules/progress.ts";
import { LOVE_ALL, winPoint } from "../../../src/game/rules/score.ts";

function seededThrows(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return MOVES[Math.floor((3 * state) / 2147483647)];
  };
}

function playOut(format, from, next) {
  const path = [];
  for (let progress = from; ; ) {
    if (progress.over) return { path, winner: progress.score.winner };
    path.push(progress);
    progress = afterRound(format, progress, [next(), next()]);
  }
}

test.each(FORMAT_NAMES)("in %s, the chances agree with a simulation", (name) => {
  const [format, next, TRIALS] = [FORMATS[name], seededThrows(42), 1500];
  const { path } = playOut(format, NOT_STARTED, next);
  for (const fraction of [0.2, 0.5, 0.8, 0.97]) {
    const from = path[Math.floor(fraction * path.length)];
    const winners = Array.from({ length: TRIALS }, () => playOut(format, from, next).winner);
    for (const side of [0, 1]) {
      const exact = winChance(format, from.score, side);
      const seen = winners.filter((winner) => winner === side).length / TRIALS;
      expect(Math.abs(seen - exact)).toBeLessThan(
        4 * Math.sqrt((exact * (1 - exact)) / TRIALS) + 1 / TRIALS,
      );
    }
  }
});

test.each(FORMAT_NAMES.filter((name) => name !== "round"))(
  "in %s, each chance is the mean of the next two",
  (name) => {
    const [format, next] = [FORMATS[name], seededThrows(7)];
    for (let match = 0; match < 40; match++) {
      for (const { score } of playOut(format, NOT_STARTED, next).path) {
        const [won, lost] = [0, 1].map((side) =>
          winChance(format, winPoint(format, score, side).score, 0),
        );
        if (Math.abs(winChance(format, score, 0) - (won + lost) / 2) > 1e-12)
          expect.fail(JSON.stringify(score));
      }
    }
    expect(winChance(format, LOVE_ALL, 0)).toBe(0.5);
  },
);

test.each([
  [[1, 0], 21 / 32],
  [[3, 0], 15 / 16],
  [[3, 3], 1 / 2],
  [[5, 6], 1 / 4],
])("a game at %j is won with chance %f", (points, chance) =>
  expect(winChance(FORMATS.game, { ...LOVE_ALL, points }, 0)).toBe(chance),
);
