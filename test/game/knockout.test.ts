import fc from "fast-check";
import { expect, test } from "vitest";
import { cups } from "../../src/features/knockout/cup.ts";
import {
  championOf,
  contenders,
  exitOf,
  isFinished,
  pairingOf,
  stageOf,
} from "../../src/game/bracket/bracket.ts";
import {
  afterDuel,
  callTime,
  nextDeadline,
  seededBracket,
  verdictOf,
  withdraw,
  withPairing,
} from "../../src/game/bracket/knockout.ts";
import * as waits from "../../src/game/wait.ts";

const RESULTS = [
  ...[0, 1, 0, 1, null].map((winner) => ({ ending: "played", winner, quitter: null })),
  ...[0, 1].map((quitter) => ({ ending: "abandoned", winner: null, quitter })),
  ...["lapsed", "voided"].map((ending) => ({ ending, winner: null, quitter: null })),
];

const SIZES = Array.from({ length: 63 }, (_, n) => n + 2);
const inState = (bracket, ...states) =>
  [...bracket.pairings.keys()].filter((index) => states.includes(bracket.pairings[index].state));
const playing = (bracket, index) =>
  withPairing(bracket, index, {
    state: "playing",
    match: "m",
    checkedAt: 0,
    replays: bracket.pairings[index].replays,
  });
/** Time runs out for the first pairing to have been called, with every call delivered at once. */
function timeUp(bracket, now, steadySince) {
  const pairings = bracket.pairings.map((each) =>
    each.state === "due" && waits.awaitsCall(each.wait)
      ? { ...each, wait: waits.delivered(each.wait, each.wait.call.owedAt) }
      : each,
  );
  const at = Math.max(
    now,
    nextDeadline({ pairings: pairings.filter(({ state }) => state === "due") }),
  );
  const evidence = { steadySince, boardGone: false, boardInDoubtAt: 0 };
  // However late, so that no draw is called off.
  const judge = (wait, awaited) =>
    waits.timeUp({ ...wait, giveUpAt: at + 1 }, awaited, at, evidence);
  return [callTime({ ...bracket, pairings }, at, judge), at];
}
const stored = (bracket) => cups.schema.shape.bracket.parse(JSON.parse(JSON.stringify(bracket)));

test.each(SIZES)(
  "a draw of %i ends with one player in at most, and a reason for each who is out",
  (size) => {
    const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (dice) => {
      const below = (limit) => dice.next().value % limit;
      const pick = (items) => items[below(items.length)];
      let [now, steadySince] = [0, 0];
      let bracket = seededBracket(size, now);

      for (let step = 0; !isFinished(bracket); step++) {
        const open = inState(bracket, "due", "playing");
        const busy = open.flatMap((index) => contenders(bracket, index));
        if (step > 100 * size || open.length === 0) expect.fail("The draw is stuck");
        if (new Set(busy).size !== 2 * open.length) expect.fail("Someone is in two pairings");

        const index = pick(open);
        const pairing = bracket.pairings[index];
        const event = below(12);
        if (event === 0) {
          [bracket, now] = [stored(bracket), now + below(600_000)];
          steadySince = now;
        } else if (event === 1) {
          const seed = below(size);
          if (pairingOf(bracket, seed) >= 0) bracket = withdraw(bracket, seed, now);
        } else if (pairing.state === "playing") {
          bracket = afterDuel(bracket, index, verdictOf(pick(RESULTS)), now);
        } else if (event === 2) {
          [bracket, now] = timeUp(bracket, now, steadySince);
        } else if (pairing.ready) {
          bracket = playing(bracket, index);
        } else {
          bracket = withPairing(bracket, index, {
            ...pairing,
            ready: { seed: pick(contenders(bracket, index)), at: now },
          });
        }
      }

      const stillIn = [...Array(size).keys()].filter((seed) => exitOf(bracket, seed) === null);
      expect(stillIn).toEqual([championOf(bracket) ?? []].flat());
      expect(bracket.pairings.filter(({ by }) => by === "seed")).toEqual([]);
      expect(stored(bracket)).toEqual(bracket);
    });
    fc.assert(property, { seed: size, numRuns: 4, endOnFailure: true });
  },
);

test.each(SIZES)(
  "in a draw of %i, the top seeds get the byes and the top two meet last",
  (size) => {
    let bracket = seededBracket(size, 0);
    const byes = bracket.pairings.filter(({ by }) => by === "bye").map(({ winner }) => winner);
    expect(byes.sort((a, b) => a - b)).toEqual([
      ...Array(bracket.pairings.length + 1 - size).keys(),
    ]);

    for (const index of bracket.pairings.keys()) {
      if (bracket.pairings[index].state === "due")
        bracket = afterDuel(playing(bracket, index), index, { side: 0, by: "play" }, 0);
    }
    const final = bracket.pairings.length - 1;
    expect([stageOf(bracket, final), contenders(bracket, final)]).toEqual([2, [0, 1]]);
  },
);

test.each(SIZES)("a draw of %i to which nobody comes puts nobody over a rival", (size) => {
  let bracket = seededBracket(size, 0);
  while (!isFinished(bracket)) [bracket] = timeUp(bracket, 0, 0);
  expect(bracket.pairings.filter(({ by, winner }) => winner !== null && by !== "bye")).toEqual([]);
});

test("endless draws are settled by seed after ten replays", () => {
  let [bracket, duels] = [seededBracket(2, 0), 0];
  for (; championOf(bracket) === null; duels++)
    bracket = afterDuel(playing(bracket, 0), 0, null, 0);
  expect([duels, bracket.pairings[0]]).toEqual([
    11,
    { state: "done", winner: 0, by: "seed", score: null },
  ]);
});
