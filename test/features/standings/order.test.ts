import { expect, test } from "vitest";
import { isPlaced, meritIn } from "../../../src/features/standings/standing.ts";
import { NEWCOMER, rate } from "../../../src/game/ratings/rating.ts";
import { NO_RESULTS, tallied } from "../../../src/game/ratings/tally.ts";
import { openArena } from "../../support/arena.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";

test("the placed come first, by the rating shown and with medals, and then the rest", async () => {
  const { ann, bob, mod, member, beat, rps } = await openArena();
  const [cy, di, ed] = ["Cy", "Di", "Ed"].map((name) => member(name));
  await beat(di, ed);
  const early = await rps(ann, "standings");
  expect(rowsOf(early)).toEqual(["- 1662 1-0 Di · 1 of 3", "- 1338 0-1 Ed · 1 of 3"]);
  expect(textOf(early)).toMatch(/# +Rating +W-L.*Placed after 3 rated duels/s);

  const four = [ann, bob, mod, cy];
  for (const [at, winner] of four.entries())
    for (const loser of four.slice(at + 1)) await beat(winner, loser);
  await beat(di, ed);
  const rows = rowsOf(await rps(ann, "standings"));
  expect(rows.map((row) => row.replace(/ \d{3,}/, ""))).toEqual([
    "1 3-0 🥇 Ann ◂",
    "2 2-1 🥈 Bob",
    "3 1-2 🥉 Mod",
    "4 0-3 Cy",
    "- 2-0 Di · 2 of 3",
    "- 0-2 Ed · 2 of 3",
  ]);
  const ratings = rows.slice(0, 4).map((row) => Number(row.split(" ")[1]));
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  expect(textOf(await rps(ann, "stats", { player: bob }))).toMatch(/Rating\W+\d+\W+#2/);
  expect(textOf(await rps(di, "stats"))).toContain("2 of 3 duels to a place");
});

test("a loss never raises a placed, active player", () => {
  const { below, pick } = seededRandom("losses");
  const after = (own, rival, outcome) => ({
    rating: rate(own.rating, [{ rival: rival.rating, outcome }]),
    tally: tallied(own.tally, outcome),
    activity: "active",
  });
  let checked = 0;
  for (let season = 0; season < 60; season++) {
    const table = Array.from({ length: 2 + below(14) }, () => ({
      duels: { rating: NEWCOMER, tally: NO_RESULTS, activity: "active" },
    }));
    const placeOf = (own) =>
      1 + table.filter((each) => meritIn("duels", each) > meritIn("duels", own)).length;
    for (let duel = 0; duel < 80; duel++) {
      if (below(8) === 0) pick(table).duels.activity = "idle";
      const winner = pick(table);
      const loser = pick(table.filter((each) => each !== winner));
      const covered = isPlaced(loser) && loser.duels.activity === "active";
      const before = placeOf(loser);
      [winner.duels, loser.duels] = [
        after(winner.duels, loser.duels, "win"),
        after(loser.duels, winner.duels, "loss"),
      ];
      if (!covered) continue;
      expect(placeOf(loser)).toBeGreaterThanOrEqual(before);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(3000);
});
