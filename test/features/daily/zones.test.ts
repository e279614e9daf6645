import fc from "fast-check";
import { expect, test } from "vitest";
import { todayIn } from "../../../src/features/daily/today.ts";
import { endOfDay } from "../../../src/game/daily/calendar.ts";
import { HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { labelsOf, rowsOf, textOf } from "../../support/messages.ts";
import { openDaily } from "./open-daily.ts";

const [LOS_ANGELES, TOKYO] = ["America/Los_Angeles", "Asia/Tokyo"];
/** 25 hours apart. */
const [FAR_WEST, FAR_EAST] = ["Pacific/Pago_Pago", "Pacific/Kiritimati"];

const dayOn = (board) => Number(textOf(board).match(/#(\d+)/)[1]);
const streakOn = (board) => Number(textOf(board).match(/Solved in a row: (\d+)/)[1]);
const stamp = (time) => `<t:${Date.parse(time) / 1000}:R>`;

test.each([
  ["an ordinary day", TOKYO, "2027-01-06T00:00+09:00", "2027-01-07T00:00+09:00", 371],
  ["a day of 23 hours", LOS_ANGELES, "2027-03-14T00:00-08:00", "2027-03-15T00:00-07:00", 438],
  ["a day of 25 hours", LOS_ANGELES, "2027-11-07T00:00-07:00", "2027-11-08T00:00-08:00", 676],
  ["no midnight", "America/Santiago", "2027-09-05T01:00-03:00", "2027-09-06T00:00-03:00", 613],
])("the puzzle turns with the server's date: %s", async (_, timezone, begins, ends, day) => {
  const { ann, bob, admin, open, solves, until, wait, clock } = await openDaily();
  await admin("settings", { timezone });
  await wait(Date.parse(begins) - MINUTE - clock.now());
  expect(dayOn(await open(bob))).toBe(day - 1);
  await until(begins);
  const board = await solves(ann);
  expect([dayOn(board), textOf(board)]).toEqual([day, expect.stringContaining(stamp(ends))]);
  await wait(Date.parse(ends) - MINUTE - clock.now());
  expect(dayOn(await open(bob))).toBe(day);
  await until(ends);
  expect(dayOn(await open(bob))).toBe(day + 1);
});

test("outside a server, the day is that of the server where the player last opened it", async () => {
  const { ann, bob, discord, open, until, serverIn } = await openDaily();
  const [west, east] = [await serverIn(LOS_ANGELES), await serverIn(TOKYO)];
  const inPrivate = async (user) => dayOn(await open(user, discord.botDm(user)));
  await until("2027-01-06T02:00Z");
  await open(ann, west);
  expect([await inPrivate(ann), await inPrivate(bob)]).toEqual([370, 371]);
  await until("2027-01-06T16:00Z");
  expect(await inPrivate(ann)).toBe(371);
  await open(ann, east);
  expect([await inPrivate(ann), await inPrivate(bob)]).toEqual([372, 371]);
});

test.each([
  [LOS_ANGELES, 370],
  ["UTC", 371],
])(
  "Monday at 15:00 and Tuesday at 17:30 in Los Angeles are a streak, in %s",
  async (timezone, day) => {
    const { ann, admin, solves, until } = await openDaily();
    await admin("settings", { timezone });
    await until("2027-01-04T15:00-08:00");
    expect(dayOn(await solves(ann))).toBe(369);
    await until("2027-01-05T17:30-08:00");
    const board = await solves(ann);
    expect([dayOn(board), streakOn(board)]).toEqual([day, 2]);
  },
);

test("a skipped puzzle is forgiven for 48 hours, and no longer", async () => {
  const { ann, bob, rps, solves, until } = await openDaily();
  for (const user of [ann, bob]) await solves(user);
  await until("2027-01-06T11:55Z");
  expect(textOf(await rps(bob, "stats"))).toContain("Solved in a row: 1");
  const board = await solves(ann);
  expect([streakOn(board), textOf(board)]).toEqual([2, expect.stringMatching(/skipped.*48 hours/)]);
  await until("2027-01-06T12:05Z");
  expect(textOf(await rps(bob, "stats"))).toContain("Solved in a row: 0");
  expect(streakOn(await solves(bob))).toBe(1);
});

test("a move west repeats no puzzle, and an open board lasts as long as its day", async () => {
  const {
    ann,
    bob,
    mod,
    admin,
    open,
    plays,
    rounds,
    solves,
    erase,
    rps,
    until,
    refuses,
    serverIn,
  } = await openDaily();
  const here = await serverIn(TOKYO);
  await until("2027-01-06T01:00+09:00");
  await solves(ann, here);
  const board = await plays(bob, "ww", here);
  await admin("settings", { timezone: LOS_ANGELES }, mod, here);
  expect(textOf(await open(ann, here))).toMatch(/Solved in 5.*#371/s);
  await erase(ann);

  await until("2027-01-06T23:50-08:00");
  await refuses(() => rps(ann, "daily", {}, here), /had your attempt/);
  expect(textOf(await rounds(bob, board, "w"))).not.toContain("yesterday");
  expect(textOf(await rounds(bob, board, "ww"))).toContain("Solved in 5");
  await until("2027-01-07T00:00-08:00");
  expect(dayOn(await open(ann, here))).toBe(372);
});

test("a move east, even across the date line, skips no puzzle", async () => {
  const { ann, admin, solves, wait } = await openDaily();
  await admin("settings", { timezone: FAR_WEST });
  await admin("settings", { timezone: FAR_EAST });
  const seen = [];
  for (const hours of [22, 2, 12, 12]) {
    await wait(hours * HOUR);
    const board = await solves(ann);
    seen.push([dayOn(board), streakOn(board)]);
  }
  expect(seen).toEqual([369, 370, 371, 372].map((day, at) => [day, at + 1]));
});

test("two servers share each attempt, in whichever order their days come", async () => {
  const { ann, bob, open, solves, erase, rps, until, refuses, serverIn } = await openDaily();
  const [west, east] = [await serverIn(LOS_ANGELES), await serverIn(TOKYO)];
  await until("2027-01-05T16:00Z");
  const [later, earlier] = [await solves(ann, east), await solves(ann, west)];
  expect([dayOn(later), dayOn(earlier), streakOn(earlier)]).toEqual([371, 370, 2]);
  await solves(bob, east);
  await erase(bob);

  await until("2027-01-06T23:50-08:00");
  expect(textOf(await open(ann, west))).toMatch(/Solved in 5.*#371/s);
  expect(rowsOf(await rps(bob, "standings", { table: "daily" }, west))).toEqual(["1 5 🥇 Ann"]);
  await open(bob, east);
  await refuses(() => rps(bob, "daily", {}, west), /had your attempt/);
  expect(streakOn(await solves(ann, east))).toBe(3);
});

test("yesterday's table is a press from today's, until the day ends in the far west", async () => {
  const { ann, bob, mod, admin, plays, solves, privacy, rps, click, until } = await openDaily();
  await admin("settings", { timezone: FAR_WEST });
  expect(labelsOf((await rps(mod, "standings")).message)).not.toContain("Yesterday");
  const yesterday = async () =>
    (await click(mod, (await rps(mod, "standings", { table: "daily" })).message, "Yesterday"))
      .message;
  expect(textOf(await yesterday())).toMatch(/#368.*Nobody here finished/s);
  await solves(ann);
  await plays(bob, "lwwwww");

  await until("2027-01-05T23:55-11:00");
  expect(rowsOf(await yesterday())).toEqual(["1 5 🥇 Ann", "2 6 🥈 Bob"]);
  await privacy(ann, "Hide from standings");
  const table = await yesterday();
  expect([dayOn(table), rowsOf(table)]).toEqual([369, ["1 6 🥇 Bob"]]);
  expect(dayOn(await click(mod, table, "Daily puzzle"))).toBe(370);
});

test("whatever its zones, a server has each puzzle in turn, for 12 hours or more", () => {
  const zone = fc.constantFrom("UTC", LOS_ANGELES, TOKYO, FAR_WEST, FAR_EAST, "Asia/Kathmandu");
  const steps = fc.array(
    fc.tuple(fc.integer({ min: 0, max: 12 * 60 }), fc.option(zone, { freq: 2 })),
    {
      minLength: 20,
      maxLength: 20,
    },
  );
  const property = fc.property(zone, steps, (first, each) => {
    // Los Angeles changes its clocks two days later.
    let [now, held] = [Date.UTC(2027, 2, 12), null];
    let before = todayIn(first, now);
    for (const [minutes, changed] of each) {
      now += minutes * MINUTE;
      let today = todayIn(before.zone, now, held);
      if (changed) [held, today] = [today, todayIn(changed, now, today)];
      const turned = now >= before.endsAt;
      expect(today.day).toBe(before.day + (turned ? 1 : 0));
      expect(today.endsAt).toBeGreaterThanOrEqual(before.endsAt + (turned ? 12 * HOUR : 0));
      expect(today.endsAt).toBeLessThanOrEqual(endOfDay(today.day) + 12 * HOUR);
      before = today;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
