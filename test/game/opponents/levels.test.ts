import { expect, test } from "vitest";
import { readRounds } from "../../../src/game/match/rounds.ts";
import { afterThrow } from "../../../src/game/match/throw.ts";
import { easyHabit } from "../../../src/game/opponents/easy.ts";
import { HABITS } from "../../../src/game/opponents/habits.ts";
import { createOpponent, LEVELS, newestComputer } from "../../../src/game/opponents/levels.ts";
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
