import { expect, test } from "vitest";
import { MINUTE } from "../../../src/runtime/clock.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { install, repost } from "../../support/released.ts";
import { openDaily } from "./open-daily.ts";

// Release 1.1.0 wrote daily-2 on a Los Angeles server, at 18:00 there on the day of puzzle 370. Its days
// were UTC: Ann had solved 369, 370 and 371, Bob had solved 370, and Mod had won two rounds of 371.
async function openRelease() {
  const club = await openDaily({ start: false, tolerate: [50027] });
  const posted = repost(club.discord, "daily-2.messages.json");
  await club.until("2027-01-05T18:01-08:00");
  await install("daily-2.backup", `sqlite://${club.path}`);
  await club.start();
  return { ...club, ...posted };
}

test("an attempt and streaks from 1.1.0 carry on, and nobody repeats a puzzle", async () => {
  const { ann, bob, mod, board, rps, open, rounds, solves, until, refuses } = await openRelease();
  expect(textOf(await rounds(mod, board, "www"))).toMatch(/Solved in 5.*#371/s);
  expect(textOf(await rps(ann, "stats"))).toContain("Solved: 3 of 3\nSolved in a row: 3");
  await rps(bob, "help");
  for (const user of [ann, bob]) await refuses(() => rps(user, "daily"), /had your attempt/);

  await until("2027-01-06T20:00-08:00");
  expect(textOf(await open(ann))).toMatch(/Solved in 5.*#371/s);
  expect(textOf(await solves(bob))).toMatch(/#371.*Solved in a row: 2/s);
  expect(rowsOf(await rps(ann, "standings", { table: "daily" }))).toHaveLength(3);
  await until("2027-01-07T20:00-08:00");
  expect(textOf(await solves(ann))).toMatch(/#372.*Solved in a row: 4/s);
});

test("its records of a day go two days after it, and no sooner", async () => {
  const { store, until, wait } = await openRelease();
  const counts = () =>
    ["puzzle", "attempted", "attempt", "share"].map((it) => store.all(it).length);
  await until("2027-01-08T23:59Z");
  expect(counts()).toEqual([1, 2, 2, 1]);
  await wait(MINUTE);
  expect(counts()).toEqual([0, 0, 0, 0]);
});
