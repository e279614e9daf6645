import { expect, test } from "vitest";
import { meritIn } from "../../../src/features/standings/standing.ts";
import { NEWCOMER, rate } from "../../../src/game/ratings/rating.ts";
import { NO_RESULTS, tallied } from "../../../src/game/ratings/tally.ts";
import { claimants } from "../../../src/game/ratings/title.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { openSeason } from "../../support/seasons.ts";

test("whoever wins a series 2-1 is first, though they lost its last duel", async () => {
  const { ann, bob, mod, win, rps } = await openSeason();
  await win(ann, bob);
  await win(ann, bob);
  await win(bob, ann);
  expect(rowsOf(await rps(mod, "standings"))).toEqual(["1 1513 2-1 🥇 Ann", "2 1487 1-2 🥈 Bob"]);
});

test("a third loss leaves a player last, and a medal takes a win", async () => {
  const { ann, bob, cy, mod, win, rps } = await openSeason();
  for (const winner of [ann, ann, cy]) await win(winner, bob);
  const rows = rowsOf(await rps(mod, "standings")).map((row) => row.replace(/ \d{4}/, ""));
  expect(rows).toEqual(["1 2-0 🥇 Ann", "2 1-0 🥈 Cy", "3 0-3 Bob"]);
  expect(textOf(await rps(bob, "stats"))).toMatch(/#3\s*\n/);
  expect(textOf(await rps(cy, "stats"))).toContain("#2 🥈");
});

const newcomer = () => ({ rating: NEWCOMER, tally: NO_RESULTS, lastAt: 0 });
const merit = (duels) => meritIn("duels", { duels });

function duel(first, second, [own, theirs] = ["win", "loss"]) {
  const after = ({ rating, tally }, rival, outcome) => ({
    rating: rate(rating, [{ rival: rival.rating, outcome }]),
    tally: tallied(tally, outcome),
  });
  const results = [after(first, second, own), after(second, first, theirs)];
  Object.assign(first, results[0]);
  Object.assign(second, results[1]);
}

test("in random seasons, a loss lifts nobody, and a champion is the highest with a winning record", () => {
  const { below, pick } = seededRandom("seasons");
  const titles = { won: 0, vacant: 0, passedOver: 0 };
  for (let season = 0; season < 400; season++) {
    const table = Array.from({ length: 2 + below(7) }, newcomer);
    for (let duels = 1 + below(60); duels > 0; duels--) {
      const winner = pick(table);
      const loser = pick(table.filter((each) => each !== winner));
      if (below(20) === 0) duel(winner, loser, ["draw", "draw"]);
      const { rating } = loser.rating;
      const before = table.map((each) => Math.sign(merit(loser) - merit(each)));
      duel(winner, loser);
      expect(loser.rating.rating).toBeLessThan(rating);
      expect(loser.rating.deviation).toBeLessThanOrEqual(80);
      const passed = table.filter((each, at) => Math.sign(merit(loser) - merit(each)) > before[at]);
      expect(passed).toEqual([]);
    }
    const [champion] = claimants(table);
    const worthy = table.filter(({ tally: { win, loss } }) => win >= 3 && win > loss);
    if (champion) expect(worthy).toContain(champion);
    const above = (each) => !champion || merit(each) > merit(champion);
    expect(worthy.filter(above)).toEqual([]);
    titles[!champion ? "vacant" : table.some(above) ? "passedOver" : "won"]++;
  }
  expect(Math.min(...Object.values(titles))).toBeGreaterThan(0);
});

test("of two who have played only each other, up to five times, the one with more wins is ahead", () => {
  const everySeries = (first, second, left) => {
    const lead = first.tally.win - second.tally.win;
    if (lead !== 0) expect(Math.sign(merit(first) - merit(second))).toBe(Math.sign(lead));
    if (left === 0) return;
    for (const outcomes of [
      ["win", "loss"],
      ["loss", "win"],
      ["draw", "draw"],
    ]) {
      const pair = [{ ...first }, { ...second }];
      duel(...pair, outcomes);
      everySeries(...pair, left - 1);
    }
  };
  everySeries(newcomer(), newcomer(), 5);
});
