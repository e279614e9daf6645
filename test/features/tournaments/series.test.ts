import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";

/** It is Monday at 12:00. */
async function openSeries(options = {}, clubOptions = {}) {
  const club = await openClub(clubOptions);
  const { mod, channel, clock, rps, click, point, wait } = club;
  const terms = { name: "Friday Cup", at: "Friday 8pm", repeat: "weekly", format: "point" };
  const role = club.guild.addRole({ name: "Champion" });
  await rps(mod, "tournament", { ...terms, role, ...options });
  const first = clock.now() + 4 * DAY + 8 * HOUR;
  const until = (week, offset = 0) => wait(first + week * 7 * DAY + offset - clock.now());
  const lobbies = () => channel.messages.filter((each) => labelsOf(each).includes("Join"));
  async function play(week, winner, loser) {
    if (week > 0) await until(week, -DAY);
    await until(week, -10 * MINUTE);
    const [bracket] = lobbies();
    for (const player of [winner, loser]) await click(player, bracket, "Join");
    await until(week);
    await click(winner, bracket, "Ready");
    const board = (await click(loser, bracket, "Ready")).message;
    while (!isOver(board)) await point(board, winner, loser);
  }
  async function skip(week) {
    for (const offset of [...(week > 0 ? [-DAY] : []), -10 * MINUTE, 0]) await until(week, offset);
  }
  const last = () => textOf(publicMessages(channel).at(-1));
  return { ...club, role, first, until, lobbies, playWeek: play, skip, last };
}

test("each later lobby opens a day ahead, and the role passes to each champion", async () => {
  const { ann, bob, guild, role, first, until, lobbies, playWeek, last } = await openSeries();
  await playWeek(0, ann, bob);
  expect(last()).toContain("Champion: Ann");
  expect(last()).toContain(`Next: <t:${(first + 7 * DAY) / 1000}:F>`);
  expect(guild.holdersOf(role)).toEqual([ann]);

  await until(1, -DAY - MINUTE);
  expect(lobbies()).toEqual([]);
  await playWeek(1, bob, ann);
  expect(last()).toMatch(/Friday Cup.*Champion: Bob/s);
  expect(guild.holdersOf(role)).toEqual([bob]);
});

test("a series stops after three empty weeks in a row, and says so", async () => {
  const { ann, bob, mod, rps, until, lobbies, playWeek, skip, last } = await openSeries();
  for (const week of [0, 1]) await skip(week);
  await playWeek(2, ann, bob);
  for (const week of [3, 4]) await skip(week);
  expect(last()).toContain("Next:");
  await skip(5);
  expect(last()).toContain("After three empty weeks");
  await until(6, -HOUR);
  expect(lobbies()).toEqual([]);
  expect(textOf(await rps(mod, "tournament"))).toContain("Knockout");
});

test("weeks that the bot missed are not empty ones, and are not made up", async () => {
  const { channel, restart, wait, until, lobbies, first } = await openSeries();
  await restart(30 * DAY);
  await wait(1000);
  await until(4, -DAY);
  expect(publicMessages(channel)).toHaveLength(2);
  expect(textOf(lobbies()[0])).toContain(`<t:${(first + 28 * DAY) / 1000}:F>`);
});

test.each([
  ["America/New_York", "2027-03-20T00:00Z"],
  ["UTC-5", "2027-03-20T01:00Z"],
])("a series typed in %s keeps its hour there, on a server in UTC", async (zone, start) => {
  const { clock, restart, wait, lobbies } = await openSeries({ at: `Friday 8pm ${zone}` });
  await restart(Date.parse(start) - 2 * DAY - clock.now());
  await wait(1000);
  await wait(DAY);
  expect(textOf(lobbies()[0])).toContain(`<t:${Date.parse(start) / 1000}:F>`);
});

test("between cups a series is listed, can be brought back, and is stopped by Cancel", async () => {
  const { ann, bob, mod, rps, click, refuses, until, lobbies, playWeek } = await openSeries();
  await playWeek(0, ann, bob);
  const list = (await rps(ann, "tournament")).message;
  expect(list.ephemeralFor).toBe(ann);
  const shown = (await click(ann, list, "1. Friday Cup")).message;
  expect(labelsOf(shown)).toEqual(["Cancel"]);
  await refuses(() => click(ann, shown, "Cancel"), "Only whoever opened");

  const question = (await click(mod, shown, "Cancel")).message;
  expect(question.content).toContain("Skip this week alone, or stop the weekly series");
  expect(labelsOf(question)).toEqual(["Skip this week", "Stop the series", "Never mind"]);
  await click(mod, question, "Stop the series");
  expect(textOf(shown)).toContain("series has stopped");
  await until(1, -HOUR);
  expect(lobbies()).toEqual([]);
});

test("a series that was brought back early still gets a new lobby, and the old message retires", async () => {
  const { ann, bob, channel, rps, click, until, lobbies, playWeek } = await openSeries();
  await playWeek(0, ann, bob);
  const early = (await click(ann, (await rps(ann, "tournament")).message, "1. Friday Cup")).message;
  await until(1, -DAY);
  expect(lobbies()).toEqual([channel.messages.at(-1)]);
  expect(labelsOf(early)).toEqual([]);
});

test("a series whose channel is hidden from the bot is not said to be just deleted", async () => {
  const { mod, guild, channel, discord, admin } = await openSeries();
  channel.hideFrom(discord.bot);
  const settings = await admin("settings", {}, mod, guild.addChannel({ name: "other" }));
  expect(textOf(settings)).toContain("deleted, or hidden from me");
});

test("a series whose channel is deleted shows in the settings, and a manager can move it", async () => {
  const club = await openSeries({}, { tolerate: [10003, 10008] });
  const { mod, guild, channel, rps, admin, click, skip, until } = club;
  const other = guild.addChannel({ name: "other" });
  channel.delete();
  expect(textOf(await admin("settings", {}, mod, other))).toContain("channel has been deleted");
  await skip(0);
  expect(textOf(await rps(mod, "tournament", {}, other))).toContain("I could not post it in");

  await click(mod, (await rps(mod, "tournament", {}, other)).message, "1. Friday Cup");
  expect(textOf(await admin("settings", {}, mod, other))).not.toContain("⚠️");
  await until(1, -DAY);
  expect(labelsOf(other.messages.at(-1))).toContain("Join");
});

test("a series in a thread is not taken for one whose channel is gone", async () => {
  const { mod, guild, rps, admin } = await openClub();
  const thread = guild.addChannel({ name: "cups", kind: "thread" });
  await rps(mod, "tournament", { at: "Friday 8pm", repeat: "weekly" }, thread);
  expect(textOf(await admin("settings"))).toMatch(/^[^⚠]*Every week[^⚠]*$/);
});

test("an organiser who deletes their data in the final leaves no trace in the next cup", async () => {
  const { ann, mod, store, click, erase, until, lobbies } = await openSeries();
  await until(0, -10 * MINUTE);
  for (const player of [mod, ann]) await click(player, lobbies()[0], "Join");
  await until(0);
  const { player } = store.get(`session:${mod.id}`);
  await erase(mod);
  expect(store.all("tournament")).toHaveLength(2);
  expect(store.dump()).not.toMatch(new RegExp(`${player}|Friday Cup`));
});

test("a Cancel that is confirmed after its cup has ended says that the series goes on", async () => {
  const { mod, click, refuses, lobbies, skip } = await openSeries();
  const question = (await click(mod, lobbies()[0], "Cancel")).message;
  await skip(0);
  await refuses(() => click(mod, question, "Stop the series"), "series goes on");
});

test("a lobby that nobody could join, with the bot down, is not an empty week", async () => {
  const { store, restart, wait } = await openSeries();
  await restart(4 * DAY + 8.5 * HOUR);
  for (const _ of [1, 2]) await wait(0);
  expect(store.all("tournament").map(({ series }) => series.emptyWeeks)).toEqual([0, 0]);
});

test("with no throw there is no title, and the role stays where it is", async () => {
  const { ann, bob, guild, role, rps, click, wait, until, lobbies, playWeek, last } =
    await openSeries();
  await playWeek(0, ann, bob);
  await until(1, -DAY);
  await until(1, -10 * MINUTE);
  const [bracket] = lobbies();
  for (const player of [ann, bob]) await click(player, bracket, "Join");
  await until(1);
  await click(bob, bracket, "Ready");
  await wait(5 * MINUTE);
  expect(last()).toContain("Bob went through without a throw");
  expect(guild.holdersOf(role)).toEqual([ann]);
  expect(textOf(await rps(bob, "stats"))).not.toContain("titles");
});

test.each([
  [{ at: "Friday 8pm", starts: 5 }, "`at` and `starts`"],
  [{ repeat: "weekly" }, "`repeat` needs"],
  [{ repeat: "weekly", starts: 5 }, "`repeat` needs"],
])("%o is refused", async (options, reason) => {
  const { mod, rps, refuses } = await openClub();
  await refuses(() => rps(mod, "tournament", options), reason);
});

const nextOn = (at) => `Next: <t:${at / 1000}:F>`;

/** Presses Cancel on the series' next event, and then `answer`. */
async function callOffNext({ mod, rps, click }, answer) {
  const shown = (await click(mod, (await rps(mod, "tournament")).message, "1. Friday Cup")).message;
  return click(mod, (await click(mod, shown, "Cancel")).message, answer);
}

test("the last champion's post and bracket follow skipped weeks, and a cancelled series", async () => {
  const series = await openSeries();
  const { ann, bob, channel, first, playWeek, wait } = series;
  await playWeek(0, ann, bob);
  await wait(HOUR);
  const crowning = publicMessages(channel).filter((each) => textOf(each).includes("Champion: Ann"));
  expect(crowning).toHaveLength(2);
  for (const week of [2, 3]) {
    await callOffNext(series, "Skip this week");
    for (const each of crowning) expect(textOf(each)).toContain(nextOn(first + week * 7 * DAY));
  }
  await callOffNext(series, "Stop the series");
  for (const each of crowning)
    expect(textOf(each)).toMatch(/Champion: Ann.*weekly series has stopped/s);
  expect(publicMessages(channel).filter((each) => textOf(each).includes("Next:"))).toEqual([]);
});

test.each(["knockout", "arena"])(
  "a week of a %s series is skipped once, and its entrants are told",
  async (style) => {
    const { ann, mod, channel, first, click, refuses, until, lobbies, last } = await openSeries({
      style,
    });
    const [lobby] = lobbies();
    await click(ann, lobby, "Join");
    const question = (await click(mod, lobby, "Cancel")).message;
    const stale = (await click(mod, lobby, "Cancel")).message;
    expect(textOf(await click(mod, question, "Skip this week"))).toContain(nextOn(first + 7 * DAY));
    expect([last(), publicMessages(channel).at(-1).pinged]).toEqual([
      expect.stringContaining("This week is skipped"),
      [ann.id],
    ]);
    await refuses(() => click(mod, stale, "Skip this week"), "series goes on");
    await until(0);
    expect(lobbies()).toEqual([]);
    await until(1, -DAY);
    expect(textOf(lobbies()[0])).toContain(`<t:${(first + 7 * DAY) / 1000}:F>`);
  },
);

test("a skipped week is not an empty one", async () => {
  const series = await openSeries();
  const { channel, skip, last } = series;
  for (const week of [0, 1]) await skip(week);
  await callOffNext(series, "Skip this week");
  expect(publicMessages(channel).map(textOf).join()).not.toContain("stopped");
  await skip(3);
  expect(last()).toContain("After three empty weeks");
});

test("a series that is cancelled after one empty week does not blame three", async () => {
  const series = await openSeries();
  const [lobby] = series.lobbies();
  await series.skip(0);
  await callOffNext(series, "Stop the series");
  expect(textOf(lobby)).toContain("The weekly series has stopped");
});
