import fc from "fast-check";
import { expect, test } from "vitest";
import { pairUp } from "../../src/game/arena/pairing.ts";
import { BLANK_CARD, fateOf, meritOf, scored } from "../../src/game/arena/scoring.ts";
import { writeRound } from "../../src/game/match/rounds.ts";
import { FORMATS } from "../../src/game/rules/format.ts";

const check = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

const NOW = 30_000;
const queue = fc
  .array(fc.record({ since: fc.nat(NOW), lastRival: fc.nat(5).map(String) }), { maxLength: 7 })
  .map((all) => all.map((each, at) => ({ ...each, player: String(at) })));
const justMet = ([a, b]) => a.lastRival === b.player || b.lastRival === a.player;
const patienceEnded = (pair) => pair.some(({ since }) => NOW - since >= 15_000);

test("nobody is paired twice, and two are left over only while they hold out for someone else", () => {
  check(
    fc.property(queue, fc.boolean(), (seekers, othersPlay) => {
      const pairs = pairUp(seekers, NOW, othersPlay);
      const paired = pairs.flat();
      expect(new Set(paired).size).toBe(paired.length);
      const anyDuel = othersPlay || !pairs.every(justMet);
      for (const pair of pairs.filter(justMet)) expect(patienceEnded(pair) || !anyDuel).toBe(true);

      const left = seekers.filter((each) => !paired.includes(each));
      for (const pair of left.flatMap((a, at) => left.slice(at + 1).map((b) => [a, b])))
        expect([justMet(pair), patienceEnded(pair), anyDuel]).toEqual([true, false, true]);
    }),
  );
});

test("among strangers, those who have waited longest meet first", () => {
  const seekers = [4, 0, 3, 1, 2].map((since) => ({ player: `${since}`, since, lastRival: null }));
  const pairs = pairUp(seekers, NOW, true).map((pair) => pair.map(({ player }) => player).join());
  expect(pairs).toEqual(["0,1", "2,3"]);
});

const evening = fc.array(
  fc.record({ fate: fc.constantFrom("win", "win", "gift", "no-win"), rival: fc.nat(2) }),
  { maxLength: 30, size: "max" },
);

test("a card is its runs of wins, and one point for each rival who forfeited", () => {
  check(
    fc.property(evening, (duels) => {
      const card = duels.reduce(
        (before, { fate, rival }, at) => scored(before, fate, String(rival), at),
        BLANK_CARD,
      );
      const letters = duels.map(({ fate }) => fate[0]).join("");
      const runs = letters.split("n").map((run) => run.replaceAll("g", "").length);
      const givers = new Set(duels.filter(({ fate }) => fate === "gift").map(({ rival }) => rival));
      expect(card).toMatchObject({
        points: runs.reduce((sum, run) => sum + run + Math.max(0, run - 2), givers.size),
        wins: runs.reduce((sum, run) => sum + run),
        streak: runs.at(-1),
        longest: Math.max(...runs),
      });
    }),
  );
});

test("merit orders by points, then fewer duels, then who got there first, through the longest arena", () => {
  const some = (most) => fc.oneof(fc.constantFrom(1, most), fc.integer({ min: 1, max: most }));
  // A duel a second, for two hours and the overtime.
  const card = fc.record({ points: some(14_640), duels: some(7320), scoredAt: some(7_320_000) });
  check(
    fc.property(card, card, (a, b) => {
      const order = a.points - b.points || b.duels - a.duels || b.scoredAt - a.scoredAt;
      expect(Math.sign(meritOf(a) - meritOf(b))).toBe(Math.sign(order));
      expect(Number.isSafeInteger(meritOf(a)) && meritOf(a) > meritOf(BLANK_CARD)).toBe(true);
    }),
  );
});

test.each(Object.keys(FORMATS))("in a %s, a forfeit is a win in play only from ahead", (format) => {
  const [won, lost] = [writeRound(["paper", "rock"]), writeRound(["rock", "paper"])];
  const games = (won.repeat(4) + lost.repeat(4)).repeat(2);
  const level = (won + lost).repeat(format === "two-of-three" ? 1 : 7);
  const played = { round: "", point: "", fast4: games, set: games + level }[format] ?? level;
  const matchAt = (length) => ({
    id: `${format}${length}`,
    format,
    rounds: played.slice(0, length),
  });
  const fatesOf = (match, quitter) =>
    [0, 1].map((side) => fateOf(match, { ending: "resigned", winner: 1 - quitter, quitter }, side));
  for (let length = 0; length <= played.length; length += 1) {
    const match = matchAt(length);
    const isLevel = match.rounds.split(won).length === match.rounds.split(lost).length;
    expect(fatesOf(match, 0)).toEqual(["no-win", "gift"]);
    expect(fatesOf(match, 1)).toEqual([isLevel ? "gift" : "win", "no-win"]);
  }
});
