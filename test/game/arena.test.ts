import fc from "fast-check";
import { expect, test } from "vitest";
import { pairUp, RIVALS_KEPT } from "../../src/game/arena/pairing.ts";
import { BLANK_CARD, fateOf, meritOf, scored } from "../../src/game/arena/scoring.ts";
import { writeRound } from "../../src/game/match/rounds.ts";
import { FORMATS } from "../../src/game/rules/format.ts";

const check = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

const NOW = 30_000;
const someone = fc.nat(3).map(String);
const queue = fc
  .array(fc.record({ since: fc.nat(NOW), rivals: fc.array(someone) }), { maxLength: 7 })
  .map((all) => all.map((each, at) => ({ ...each, player: String(at) })));

test("nobody is paired twice, and two are left over only while one holds out for someone else", () => {
  check(
    fc.property(queue, fc.array(someone), (seekers, soonFree) => {
      const met = ({ rivals }, other) => rivals.filter((each) => each === other).length;
      const holdsOut = (a, b) =>
        [...soonFree, ...seekers.map(({ player }) => player)].some(
          (other) => other !== a.player && met(a, other) <= met(a, b.player) - 2,
        );
      const suits = ([a, b]) =>
        NOW - Math.min(a.since, b.since) >= 15_000 || !(holdsOut(a, b) || holdsOut(b, a));

      const pairs = pairUp(seekers, soonFree, NOW);
      const paired = pairs.flat();
      expect(new Set(paired).size).toBe(paired.length);
      expect(pairs.filter(suits)).toEqual(pairs);
      const left = seekers.filter((each) => !paired.includes(each));
      const couples = left.flatMap((a, at) => left.slice(at + 1).map((b) => [a, b]));
      expect(couples.filter(suits)).toEqual([]);
    }),
  );
});

test.each([
  [[], ["0,1", "2,3"]],
  [["1"], ["0,2", "1,3"]],
])("having met %j, each meets the least met who has waited longest", (rivals, expected) => {
  const seekers = [4, 0, 3, 1, 2].map((since) => ({ player: `${since}`, since, rivals }));
  const pairs = pairUp(seekers, [], NOW).map((pair) => pair.map(({ player }) => player).join());
  expect(pairs).toEqual(expected);
});

/** Ten minutes, second by second. A round takes 2 to 4 s, and Play next 1 or 2. */
function simulate(size, format, seed) {
  const dice = fc.sample(fc.noBias(fc.nat(5)), { seed, numRuns: 20_000 });
  const below = (most) => dice.pop() % most;
  function secondsOfDuel() {
    const [{ target, lead }, won] = [FORMATS[format].points, [0, 0, 0]];
    let seconds = 0;
    while (Math.max(won[0], won[1]) < target || Math.abs(won[0] - won[1]) < lead) {
      won[below(3)] += 1;
      seconds += 2 + below(3);
    }
    return seconds;
  }
  const players = Array.from({ length: size }, (_, at) => ({ player: `${at}`, since: 0, all: [] }));
  const waits = [];
  for (let now = 0; now < 600_000; now += 1000) {
    const seekers = players.filter(({ since }) => since <= now);
    const soonFree = players.filter(({ since }) => since > now).map(({ player }) => player);
    for (const each of seekers) each.rivals = each.all.slice(-RIVALS_KEPT);
    for (const pair of pairUp(seekers, soonFree, now)) {
      const seconds = secondsOfDuel();
      for (const [side, each] of pair.entries()) {
        waits.push(now - each.since);
        each.all.push(pair[1 - side].player);
        each.since = now + (seconds + 1 + below(2)) * 1000;
      }
    }
  }
  const shares = players.map(
    ({ all }) => Math.max(...all.map((a) => all.filter((b) => a === b).length)) / all.length,
  );
  return { shares, waits };
}

test.each([
  [4, "point"],
  [4, "game"],
  [8, "game"],
])("with %i at %s, nobody's commonest rival has over half of their duels", (size, format) => {
  const evenings = Array.from({ length: 10 }, (_, seed) => simulate(size, format, seed));
  const [shares, waits] = ["shares", "waits"].map((key) => evenings.flatMap((each) => each[key]));
  waits.sort((a, b) => a - b);
  expect(Math.max(...shares)).toBeLessThanOrEqual(0.5);
  expect(waits[waits.length >> 1]).toBeLessThanOrEqual(1000);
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

test("merit orders by three wins, then points, then fewer duels, then who got there first, through the longest arena", () => {
  const some = (most) => fc.oneof(fc.constantFrom(1, most), fc.integer({ min: 1, max: most }));
  // A duel a second, for two hours and the overtime.
  const card = fc.record({
    wins: fc.nat(4),
    points: some(14_640),
    duels: some(7320),
    scoredAt: some(7_320_000),
  });
  check(
    fc.property(card, card, (a, b) => {
      const order =
        (a.wins >= 3) - (b.wins >= 3) ||
        a.points - b.points ||
        b.duels - a.duels ||
        b.scoredAt - a.scoredAt;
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
