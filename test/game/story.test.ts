import { expect, test } from "vitest";
import { writeRound } from "../../src/game/match/rounds.ts";
import { storyOf } from "../../src/game/match/story.ts";
import { FORMATS } from "../../src/game/rules/format.ts";

const THROWS = { w: ["paper", "rock"], l: ["rock", "paper"], t: ["rock", "rock"] };
const roundsOf = (outcomes) => [...outcomes].map((letter) => writeRound(THROWS[letter])).join("");

test("a comeback from 0-5 and Love-40", () => {
  const rounds = roundsOf(`${"l".repeat(23)}t${"w".repeat(5 + 24)}`);
  const story = storyOf(FORMATS.set, rounds);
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
