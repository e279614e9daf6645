import { expect, test } from "vitest";
import { nextEnd } from "../../../src/features/seasons/schedule.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { openSeason } from "../../support/seasons.ts";

const stamp = (iso) => `<t:${Date.parse(iso) / 1000}:`;

test.each([
  ["weekly", "UTC", "2027-01-10T23:59:59Z", "2027-01-11T00:00Z"],
  ["weekly", "UTC", "2027-01-11T00:00Z", "2027-01-18T00:00Z"],
  ["weekly", "Europe/Berlin", "2027-03-22T12:00Z", "2027-03-29T00:00+02:00"],
  ["weekly", "Pacific/Kiritimati", "2027-01-10T11:00Z", "2027-01-18T00:00+14:00"],
  ["monthly", "Australia/Sydney", "2027-04-01T00:00+11:00", "2027-05-01T00:00+10:00"],
  ["monthly", "America/Los_Angeles", "2028-02-01T03:00Z", "2028-02-01T00:00-08:00"],
  ["monthly", "UTC", "2028-01-31T12:00Z", "2028-02-01T00:00Z"],
  // That day began at one o'clock.
  ["monthly", "America/Asuncion", "2023-09-15T00:00Z", "2023-10-01T01:00-03:00"],
  ["quarterly", "Asia/Kolkata", "2027-01-01T00:00+05:30", "2027-04-01T00:00+05:30"],
  ["quarterly", "UTC", "2027-12-31T23:00Z", "2028-01-01T00:00Z"],
])("a %s season in %s that runs at %s ends at %s", (seasons, timezone, now, end) => {
  expect(nextEnd({ seasons, timezone }, Date.parse(now)).endsAt).toBe(Date.parse(end));
});

// The club's clock starts at noon on Monday, 4 January 2027.

test.skipIf(!hasRedis)("two processes on one Redis end a season once", async () => {
  const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
  const { ann, bob, discord, portOf, admin, win, start, wait, cost } = await openSeason({ env });
  const port = portOf("/interactions");
  discord.useEndpoint(() => port);
  await admin("settings", { seasons: "weekly" });
  await win(ann, bob);
  await start();
  const requests = await cost(() => wait(7 * DAY).then(() => wait(MINUTE)));
  expect(requests.filter(({ path }) => path.endsWith("/messages"))).toHaveLength(1);
  expect(textOf(await admin("settings"))).toContain("End of season 2");
});

test("a season ends at its midnight, once, and an empty one ends in silence", async () => {
  const { ann, admin, sweep, restart, wait, podiums, clock } = await openSeason();
  expect(textOf(await admin("settings", { seasons: "weekly" }))).toContain(
    `End of season 1: ${stamp("2027-01-11T00:00Z")}`,
  );
  await sweep(ann);
  await restart();
  await wait(Date.parse("2027-01-11T00:00Z") - clock.now() - SECOND);
  expect(podiums()).toEqual([]);
  await wait(SECOND);
  expect(podiums()).toHaveLength(1);
  await wait(MINUTE);
  expect(podiums().map(textOf)).toEqual([expect.stringContaining(stamp("2027-01-18T00:00Z"))]);
  expect(textOf(await admin("settings"))).toContain("End of season 2");

  await wait(7 * DAY);
  expect(textOf(await admin("settings"))).toContain("End of season 3");
  expect(podiums()).toHaveLength(1);
});

test("months of downtime end one season, with its table as it stood at the end", async () => {
  const { ann, admin, sweep, restart, wait, podiums, rps } = await openSeason();
  await admin("settings", { seasons: "weekly" });
  await sweep(ann);
  const before = rowsOf(await rps(ann, "standings"));
  await restart(100 * DAY);
  for (let sweeps = 0; sweeps < 3; sweeps++) await wait(MINUTE);
  expect(podiums()).toHaveLength(1);
  expect(textOf(await admin("settings"))).toContain(
    `End of season 2: ${stamp("2027-04-19T00:00Z")}`,
  );
  expect(rowsOf(await rps(ann, "standings", { season: 1 }))).toEqual(before);
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toContain(
    stamp("2027-01-10T23:59:59Z"),
  );
});

test("the end follows the length and the zone, outlasts a season ended by hand, and can be cleared", async () => {
  const { admin, endSeason, wait } = await openSeason();
  const settings = async (changes) => textOf(await admin("settings", changes));
  expect(await settings()).toContain("Season 1 runs until you end it");
  expect(await settings({ seasons: "quarterly" })).toContain(stamp("2027-04-01T00:00Z"));
  expect(await settings({ seasons: "monthly" })).toContain(stamp("2027-02-01T00:00Z"));
  expect(await settings({ timezone: "Asia/Tokyo" })).toContain(stamp("2027-02-01T00:00+09:00"));
  await settings({ clear: "timezone" });
  await endSeason();
  expect(await settings()).toContain(`End of season 2: ${stamp("2027-02-01T00:00Z")}`);
  await settings({ clear: "seasons" });
  await wait(100 * DAY);
  expect(await settings()).toContain("Season 2 runs until you end it");
});

test.each([
  ["west, after an end", "Europe/Berlin", "2027-02-01T00:00Z", "America/New_York", "-05:00"],
  ["east, past an end", "UTC", "2027-01-31T16:00Z", "Asia/Tokyo", "+09:00"],
])("a move %s ends January once", async (_, from, at, to, offset) => {
  const { admin, wait, clock } = await openSeason();
  await admin("settings", { seasons: "monthly", timezone: from });
  await wait(Date.parse(at) - clock.now());
  for (const timezone of [to, from, to]) {
    await admin("settings", { timezone });
    await wait(SECOND);
  }
  await admin("settings", { clear: "seasons" });
  await admin("settings", { seasons: "monthly" });
  await wait(DAY);
  expect(textOf(await admin("settings"))).toContain(
    `End of season 2: ${stamp(`2027-03-01T00:00${offset}`)}`,
  );
});

test("however the zone moves about a month's end, that ends one season", () => {
  const { below, pick } = seededRandom("zones");
  const zones = [
    "Pacific/Kiritimati",
    "Asia/Tokyo",
    "UTC",
    "America/New_York",
    "Pacific/Pago_Pago",
  ];
  for (let run = 0; run < 60; run++) {
    const server = { seasons: "monthly", timezone: pick(zones) };
    let now = Date.parse("2027-01-31T00:00Z");
    let [schedule, ends] = [nextEnd(server, now), 0];
    for (; now < Date.parse("2027-02-03T00:00Z"); now += (1 + below(8)) * HOUR) {
      // The zone may change while an end is due, before it is seen to.
      server.timezone = pick(zones);
      if (schedule.endsAt <= now) ends++;
      schedule = nextEnd(server, now, schedule);
    }
    expect(ends).toBe(1);
  }
});

test("an end that is due is not lost to a change of settings", async () => {
  const { admin, restart, wait } = await openSeason();
  await admin("settings", { seasons: "weekly" });
  await restart(8 * DAY);
  await admin("settings", { seasons: "monthly" });
  await wait(SECOND);
  expect(textOf(await admin("settings"))).toContain(
    `End of season 2: ${stamp("2027-02-01T00:00Z")}`,
  );
});
