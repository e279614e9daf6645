import { expect, test } from "vitest";
import { simulate } from "../support/mishaps/simulation.ts";

const FIRST = Number(process.env.MISHAP_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MISHAP_RUNS ?? 3) }, (_, n) => FIRST + n);

const runs = new Map();

/** Each seed is played once, by whichever test first needs it. */
async function countsOf(seed) {
  if (!runs.has(seed)) runs.set(seed, await simulate(seed));
  return runs.get(seed);
}

test.each(SEEDS)(
  "nobody loses through our fault, and what is owed arrives (seed %i)",
  async (seed) => void (await countsOf(seed)),
  120_000,
);

// One seed, run alone to study it, need not meet everything.
test.skipIf(SEEDS.length < 3)(
  "those runs met every case that they judge",
  async () => {
    const cases = [
      "lost on time, present",
      "lost on time, called",
      "out of a bracket by the clock",
      "missed check-in",
      "placed last in a tie, present",
      "placed last in a tie, called",
      "undecided after a long outage",
      "late accepts",
      "throws ahead",
      "first rounds that turned slow",
      "boards brought back by /rps score",
      "slow duels played",
      "slow duels resigned",
      "slow duels voided",
      "endings told",
      "lost a slow duel on time",
      "lost on time with nothing sealed",
      "lost on time after a second call",
      "lost on time after a restore",
      "no result, since no call stood",
      "live games that a restore ended",
      "outages of one shard",
      "turns that days of outage lengthened",
      "never threw, and lost nothing",
      "challenges that lapsed",
      "calls that went",
      "lost an arena duel on time",
      "gave up while behind",
      "forfeits in an arena",
      "live tables read",
      "final tables read",
      "arenas won",
      "three wins in a row",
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
    const all = [];
    for (const seed of SEEDS) all.push(await countsOf(seed));
    expect(cases.filter((each) => !all.some((counts) => counts[each] > 0))).toEqual([]);
  },
  SEEDS.length * 120_000,
);
