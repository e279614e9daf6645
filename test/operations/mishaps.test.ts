import { expect, test } from "vitest";
import { simulate } from "../support/mishaps/simulation.ts";

const FIRST = Number(process.env.MISHAP_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MISHAP_RUNS ?? 3) }, (_, n) => FIRST + n);
const STEPS = 120;

const runs = [];

test.each(SEEDS)(
  "nobody loses through our fault, and what is owed arrives (seed %i)",
  async (seed) => void runs.push(await simulate(seed, STEPS)),
  120_000,
);

// One seed, run alone to study it, need not meet everything.
test.skipIf(SEEDS.length < 3)("those runs met every case that they judge", () => {
  const cases = [
    "lost on time, present",
    "lost on time, called",
    "out of a bracket by the clock",
    "champions",
    "called off",
    "threads",
    "clicks on a board since made private",
    "kills",
    "deaf spells",
    "deleted messages",
    "deleted channels",
    "posts whose answer was lost",
    "live messages checked",
  ];
  expect(cases.filter((each) => !runs.some((counts) => counts[each] > 0))).toEqual([]);
});
