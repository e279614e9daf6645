import { expect, test } from "vitest";
import { giveawayOf } from "../../src/game/match/giveaway.ts";
import { writeRound } from "../../src/game/match/rounds.ts";
import { storyOf } from "../../src/game/match/story.ts";
import { FORMATS } from "../../src/game/rules/format.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { seededRandom } from "../support/random.ts";

const THROWS = { w: ["paper", "rock"], l: ["rock", "paper"], t: ["rock", "rock"] };
const roundsOf = (outcomes) => [...outcomes].map((letter) => writeRound(THROWS[letter])).join("");

test("a comeback from 0-5 and Love-40", () => {
  const rounds = roundsOf(`${"l".repeat(23)}t${"w".repeat(5 + 24)}`);
  const story = storyOf(FORMATS.set, rounds, []);
  expect(story).toMatchObject({
    sets: [{ end: 52, games: [7, 5] }],
    turningPoint: {
      side: 0,
      round: 25,
      score: { games: [0, 5], points: [0, 3] },
      chance: 1 / 512,
    },
    matchPointsSaved: [3, 0],
    longestRun: { side: 0, points: 29 },
  });
  expect([story.chances.length, story.chances[0], story.chances.at(-1)]).toEqual([53, 0.5, 1]);
});

test("a habit is named when it is there, and seldom when it is not", () => {
  const { pick, below } = seededRandom(1);
  const match = (own) => Array.from({ length: 150 }, (_, round) => [own(round), pick(MOVES)]);
  expect(
    giveawayOf(
      match((round) => (below(5) ? MOVES[round % 3] : pick(MOVES))),
      0,
    ).habit,
  ).toBe("cycle-up");
  expect(
    giveawayOf(
      match(() => (below(2) ? "rock" : pick(MOVES))),
      0,
    ).habit,
  ).toBe("rock");
  const accused = Array.from({ length: 400 }, () =>
    giveawayOf(
      match(() => pick(MOVES)),
      0,
    ),
  ).filter(Boolean);
  expect(accused.length).toBeLessThanOrEqual(8);
});
