import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { forecastsOf } from "../../../src/game/match/forecasts.ts";
import { readRounds, writeRound } from "../../../src/game/match/rounds.ts";
import { afterThrow } from "../../../src/game/match/throw.ts";
import { moveAt, roll } from "../../../src/game/opponents/dice.ts";
import { easyHabit } from "../../../src/game/opponents/easy.ts";
import { HABITS } from "../../../src/game/opponents/habits.ts";
import {
  createOpponent,
  LEVELS,
  newestComputer,
  opponentFor,
} from "../../../src/game/opponents/levels.ts";
import { counter, MOVES, roundWinner } from "../../../src/game/rules/move.ts";
import { seededRandom } from "../../support/random.ts";

test.each(LEVELS)(
  "the %s computer throws the same whatever the player throws in that round",
  (level) => {
    const { pick } = seededRandom(level);
    const fresh = createOpponent(level, "seed");
    let match = {
      id: level,
      kind: "solo",
      format: "slam",
      computer: newestComputer(level, "seed"),
      rounds: "",

      result: null,
    };
    for (let round = 0; round < 150 && !match.result; round++) {
      const branches = MOVES.map((move) => afterThrow(match, 0, move, 0));
      const throws = branches.map(({ rounds }) => readRounds(rounds).at(-1)[1]);
      expect(throws).toEqual([fresh.next(), fresh.next(), fresh.next()]);
      match = pick(branches);
      fresh.observe(...readRounds(match.rounds).at(-1).toReversed());
    }
  },
);

function edge(level, seed, strategy) {
  const computer = createOpponent(level, seed);
  let [last, net] = [undefined, 0];
  for (let round = 0; round < 300; round++) {
    const throws = [strategy(last), computer.next()];
    net += [1, -1][roundWinner(throws)] ?? 0;
    last = throws.toReversed();
    computer.observe(...last);
  }
  return net / 300;
}

test("easy is beaten by whoever spots its habit, and the habit depends on the seed", () => {
  const seeds = Array.from({ length: 40 }, (_, n) => `seed ${n}`);
  expect(new Set(seeds.map(easyHabit)).size).toBe(7);
  for (const seed of seeds) {
    expect(
      edge("easy", seed, (last) => counter(HABITS[easyHabit(seed)](last) ?? "rock")),
    ).toBeGreaterThan(0.55);
  }
});

test("hard punishes always-rock", () => {
  expect(edge("hard", "seed", () => "rock")).toBeLessThan(-0.85);
});

/** Its throws against a player who half follows a cycle. */
function throwsOf(computer, rounds) {
  return Array.from({ length: rounds }, (_, round) => {
    const [own, dice] = [computer.next(), roll("player", round)];
    computer.observe(own, moveAt(dice % 5 < 2 ? round : dice));
    return own;
  });
}

const digest = (throws) => createHash("sha256").update(throws.join(" ")).digest("hex").slice(0, 32);

test.each([
  ["random", "8f57f3686fe9e9f058c926c0ee6494b7"],
  ["easy", "0800fe1a07705351d5daa2e69450c94b"],
  ["hard", "4305f47205ffffd81ab4b5a87210e396"],
])("createOpponent throws at %s as it did in release 1.1", (level, released) => {
  expect(digest(throwsOf(createOpponent(level, "pinned"), 1000))).toBe(released);
});

const hard = (version, memory, seed = "pinned") => ({ level: "hard", version, seed, memory });
const MEMORY = Array.from({ length: 100 }, (_, round) => roll("memory", round) % 7).join("");

test("version 2 of hard keeps its throws, on which stored matches depend", () => {
  const memories = [MEMORY, MEMORY.slice(0, 7), "048".repeat(33)];
  const throws = memories.flatMap((memory) => throwsOf(opponentFor(hard(2, memory)), 300));
  expect(digest(throws)).toBe("792ed7d724ca8aab1685f6bf31ea0a88");
});

test("with nothing to remember, version 2 throws as version 1", () => {
  expect(throwsOf(opponentFor(hard(2, "")), 300)).toEqual(throwsOf(opponentFor(hard(1, "")), 300));
});

test("it opens with the answer to a habit that it remembers", () => {
  const rocks = MOVES.map((answer) => writeRound(["rock", answer]))
    .join("")
    .repeat(10);
  const openings = [..."abcdefgh"].map((seed) => opponentFor(hard(2, rocks, seed)).next());
  expect(new Set(openings)).toEqual(new Set(["paper"]));
});

test.each([
  ["no memory", ""],
  ["a full memory", MEMORY],
])("what it saw is what it forecast in play, with %s", (_, memory) => {
  const computer = opponentFor(hard(2, memory));
  const played = Array.from({ length: 30 }, (_, round) => {
    const [chances, answer, thrown] = [computer.forecast(), computer.next(), moveAt(round)];
    computer.observe(answer, thrown);
    const chance = Math.max(...chances);
    // A stranger's first throw follows nothing, so two rounds pass with no clue.
    const expected = round < 2 && !memory ? null : MOVES[chances.indexOf(chance)];
    return { round: round + 1, expected, chance, thrown, answer };
  });
  const rounds = played.map(({ thrown, answer }) => writeRound([thrown, answer])).join("");
  expect(forecastsOf(hard(2, memory), rounds)).toEqual(played);
});
