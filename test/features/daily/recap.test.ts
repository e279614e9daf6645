import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { offers } from "../../support/driver.ts";
import { labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { openDaily } from "./open-daily.ts";

const UNSOLVED = "wwwwt".repeat(5);

/** At noon UTC on the day of puzzle 369. */
async function openRecap(options) {
  const club = await openDaily(options);
  const news = club.guild.addChannel({ name: "news" });
  await club.admin("settings", { recap: news });
  return { ...club, news, recaps: () => publicMessages(news) };
}

test("it comes at 09:00 local time, with the ranking and Play, and no ping or rule", async () => {
  const { ann, bob, mod, news, admin, plays, solves, click, until, restart, wait, recaps } =
    await openRecap();
  const settings = await admin("settings", { timezone: "America/Los_Angeles" });
  expect(textOf(settings)).toContain(`Daily recap: <#${news.id}> at 09:00`);
  await plays(bob, "lwwwww");
  await solves(ann);
  await until("2027-01-05T08:59-08:00");
  await solves(mod);
  expect(recaps()).toEqual([]);
  await restart(5 * MINUTE);
  await wait(MINUTE);
  await restart();
  await wait(MINUTE);

  const [recap, ...others] = recaps();
  expect([others, recap.pinged, labelsOf(recap)]).toEqual([[], [], ["Play"]]);
  expect(rowsOf(recap)).toEqual(["1 5 🥇 Ann", "2 6 🥈 Bob"]);
  expect(textOf(recap)).toMatch(/#369.*solved it: 1/s);
  expect(textOf(recap)).not.toMatch(/✊|✋|✌|rock|paper|scissors|rule|<@/i);
  const board = (await click(bob, recap, "Play")).message;
  expect([board.ephemeralFor, textOf(board)]).toEqual([bob, expect.stringContaining("#370")]);
  expect(rowsOf(recap)).toHaveLength(2);
});

test("in a new time zone, the settings say when the next really comes", async () => {
  const { ann, admin, solves, until, recaps } = await openRecap();
  await solves(ann);
  await until("2027-01-05T09:01Z");
  await solves(ann);
  // This morning in Los Angeles would have nothing new to tell.
  const next = "2027-01-06T09:00-08:00";
  const settings = await admin("settings", { timezone: "America/Los_Angeles" });
  expect(textOf(settings)).toContain(`Next recap: <t:${Date.parse(next) / 1000}:F>`);
  await until("2027-01-06T08:59-08:00");
  expect(recaps()).toHaveLength(1);
  await until(next);
  expect(recaps()).toHaveLength(2);
});

test("it is off by default, and after `clear`", async () => {
  const { ann, channel, admin, solves, wait } = await openDaily();
  expect(textOf(await admin("settings"))).toContain("Daily recap: **off**");
  await solves(ann);
  await wait(21 * HOUR);
  await admin("settings", { recap: channel });
  await solves(ann);
  expect(textOf(await admin("settings", { clear: "recap" }))).toContain("Daily recap: **off**");
  await wait(DAY);
  expect(publicMessages(channel)).toEqual([]);
});

test("its run counts the days on which anybody solved it, and a day without players is silent", async () => {
  const { ann, bob, plays, solves, open, wait, until, recaps } = await openRecap();
  await until("2027-01-05T09:00Z");
  const days = [ann, bob, ann, bob, ann, bob].map((user) => () => solves(user));
  days.push(
    () => plays(ann, UNSOLVED),
    () => solves(ann),
    () => open(bob),
    () => solves(bob),
  );
  for (const play of days) {
    await play();
    await wait(DAY);
  }
  const runs = recaps().map((recap) => Number(textOf(recap).match(/solved it: (\d+)/)?.[1] ?? 0));
  expect(runs).toEqual([1, 2, 3, 4, 5, 6, 0, 1, 1]);
});

test("it leaves out whoever is hidden, barred or deleted by the morning", async () => {
  const { ann, bob, mod, member, admin, solves, privacy, erase, until, recaps } = await openRecap();
  const cy = member("Cy");
  await privacy(mod, "Hide from standings");
  await solves(mod);
  await until("2027-01-05T08:00Z");
  await privacy(mod, "Show in standings");
  await until("2027-01-05T09:00Z");
  for (const user of [ann, bob, cy, mod]) await solves(user);
  await until("2027-01-06T08:00Z");
  await privacy(ann, "Hide from standings");
  await admin("bar", { player: bob });
  await erase(cy);
  await until("2027-01-06T09:00Z");
  for (const user of [ann, bob]) await solves(user);
  await until("2027-01-07T09:00Z");
  expect(recaps().map(rowsOf)).toEqual([["1 5 🥇 Mod"], ["1 5 🥇 Mod"]]);
  expect(textOf(recaps()[1])).toContain("solved it: 2");
});

test("one that downtime has missed is not made up", async () => {
  const { ann, solves, restart, wait, until, recaps } = await openRecap();
  await solves(ann);
  await restart(23 * HOUR);
  await wait(MINUTE);
  await solves(ann);
  expect(recaps()).toEqual([]);
  await until("2027-01-06T09:00Z");
  expect(recaps().map(textOf)).toEqual([expect.stringMatching(/#370.*solved it: 2/s)]);
});

test("a move west does not recap a puzzle twice", async () => {
  const { ann, admin, solves, until, recaps } = await openRecap();
  await solves(ann);
  await until("2027-01-05T09:00Z");
  await admin("settings", { timezone: "America/Los_Angeles" });
  await solves(ann);
  await until("2027-01-05T09:00-08:00");
  await until("2027-01-06T09:00-08:00");
  expect(recaps().map((recap) => textOf(recap).match(/#\d+/)[0])).toEqual(["#369", "#370"]);
});

test.skipIf(!hasRedis)("two processes post it once", async () => {
  const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
  const { ann, discord, channel, start, portOf, admin, open, throwOn, until, wait, cost } =
    await openDaily({ env });
  await start();
  discord.useEndpoint(() => portOf("/interactions"));
  await admin("settings", { recap: channel });
  const board = await open(ann);
  while (!offers(board, "daily-share")) await throwOn(ann, board, "rock", "daily-throw");
  const requests = await cost(async () => {
    await until("2027-01-05T09:00Z");
    await wait(5 * MINUTE);
  });
  expect(requests.filter(({ method }) => method === "POST")).toHaveLength(1);
  expect(publicMessages(channel).map(textOf)).toEqual([expect.stringMatching(/#369.*Ann/s)]);
});

test("a channel where the bot cannot post is refused", async () => {
  const { guild, admin, refuses } = await openRecap();
  const closed = guild.addChannel({ name: "closed" });
  closed.botPermissions.delete("EmbedLinks");
  await refuses(() => admin("settings", { recap: closed }), /Embed Links.*`recap`/);
});

test.each([
  ["deleted", (news) => news.delete(), /⚠️ The channel for `recap` has been deleted/],
  ["closed", (news) => news.botPermissions.delete("SendMessages"), /⚠️.*Send Messages.*`recap`/],
])(
  "a channel that is later %s shows in the settings, until it is replaced",
  async (_, spoil, warning) => {
    const { ann, channel, news, admin, solves, until, store } = await openRecap({
      tolerate: [10003, 50013],
    });
    await solves(ann);
    spoil(news);
    await until("2027-01-05T09:00Z");
    expect(store.all("outbox")).toEqual([]);
    expect(textOf(await admin("settings"))).toMatch(warning);
    expect(textOf(await admin("settings", { recap: channel }))).not.toContain("⚠️");
    await solves(ann);
    await until("2027-01-06T09:00Z");
    expect(publicMessages(channel)).toHaveLength(1);
  },
);
