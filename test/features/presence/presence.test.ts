import { expect, test } from "vitest";
import { TABLES } from "../../../src/core/features.ts";
import { restoreFrom } from "../../../src/db/backup/backup.ts";
import { DAY, HOUR } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { fixture } from "../../support/released.ts";

/** Unknown channel, server, message and token, and missing access. */
const tolerate = [10003, 10004, 10008, 50001, 50027];

async function pass({ wait }, days) {
  for (let day = 0; day < days; day++) await wait(DAY);
  // Each batch of an erasure takes a sweep.
  for (let sweep = 0; sweep < 3; sweep++) await wait(1000);
}

async function openWeekly() {
  const club = await openClub({ tolerate });
  const { discord, guild, store } = club;
  await club.admin("settings", { seasons: "weekly" });
  // Discord is asked about a server when it is first seen.
  await pass(club, 0);
  return {
    ...club,
    kick: () => guild.members.delete(discord.bot.id),
    season: () => store.get(`server:${guild.id}`)?.season,
    asked: () => discord.requests.filter(({ path }) => path === `/guilds/${guild.id}`).length,
  };
}

test("a silent server that has the bot is asked about monthly, and keeps its seasons", async () => {
  const club = await openWeekly();
  const before = club.asked();
  await pass(club, 30);
  expect(club.asked()).toBe(before);
  await pass(club, 110);
  expect([club.asked() - before, club.season()]).toEqual([4, 21]);
});

test("one that has removed the bot stops its seasons and series, and is erased 90 days later", async () => {
  const club = await openWeekly();
  const { mod, guild, store, rps } = club;
  await rps(mod, "tournament", { at: "1 February 8pm", repeat: "weekly" });
  const live = () => store.all("tournament").filter(({ ended }) => !ended).length;
  club.kick();
  await pass(club, 30);
  expect(live()).toBe(1);
  await pass(club, 1);
  expect([club.season(), live()]).toEqual([5, 0]);
  await pass(club, 89);
  expect(club.season()).toBe(5);
  await pass(club, 1);
  expect(store.dump()).not.toContain(guild.id);
});

test("one that adds the bot again gets its seasons back, though nobody says a word", async () => {
  const club = await openWeekly();
  club.kick();
  await pass(club, 100);
  club.guild.install();
  await pass(club, 26);
  expect(club.season()).toBe(9);
});

test("a refused command, from a member's own install, keeps everything and resumes the seasons", async () => {
  const club = await openWeekly();
  club.kick();
  await pass(club, 119);
  expect(textOf(await club.rps(club.ann, "resign"))).toMatch(/no match/i);
  await pass(club, 14);
  expect(club.season()).toBe(7);
});

test("neither Discord's failures nor the bot's own downtime count against a server", async () => {
  const club = await openWeekly();
  club.kick();
  await pass(club, 31);
  await club.restart(200 * DAY);
  await pass(club, 10);
  club.discord.fail({ method: "GET", path: /^\/guilds\//, status: 400 });
  await pass(club, 100);
  expect(club.season()).toBe(5);
});

test("a server that has only the commands keeps its data, until it has had the bot and removed it", async () => {
  const club = await openClub({ tolerate });
  const { discord, store, member } = club;
  const home = discord.addGuild({ name: "Bare", commandsOnly: true });
  const [owner, room] = [member("Owen", { home, manager: true }), home.addChannel({ name: "rps" })];
  await discord.command(owner, room, "rps-admin settings", { format: "set" });
  await pass(club, 0);
  for (let weeks = 0; weeks < 40; weeks++) await club.wait(7 * DAY);
  expect(store.get(`server:${home.id}`)).toMatchObject({ format: "set" });

  home.install();
  await discord.command(owner, room, "rps help");
  await pass(club, 0);
  home.members.delete(discord.bot.id);
  for (let fifths = 0; fifths < 27; fifths++) await club.wait(5 * DAY);
  await pass(club, 0);
  expect(store.dump()).not.toContain(home.id);
});

test("a server that 1.2 watched is kept if the bot is not there, since it may never have been", async () => {
  const club = await openClub({ start: false, tolerate });
  const { discord, guild, store, path } = club;
  await restoreFrom(fixture("turns-3.backup"), { kind: "sqlite", path }, TABLES, () => {});
  guild.members.delete(discord.bot.id);
  await club.start();
  for (let weeks = 0; weeks < 40; weeks++) await club.wait(7 * DAY);
  expect(store.get(`presence:${guild.id}`)).toMatchObject({ joined: false, erasing: false });
  expect(store.get(`presence:${guild.id}`).absences).toBeGreaterThan(5);
});

test("a day's clicks write the server's record once", async () => {
  const { ann, bob, guild, store, rps, beat, wait } = await openClub();
  await rps(ann, "help");
  await wait(1000);
  const noted = store.get(`presence:${guild.id}`);
  await wait(HOUR);
  await beat(ann, bob);
  expect(store.get(`presence:${guild.id}`)).toEqual({ ...noted, absences: 0 });
});

test.each(["live-1.backup", "live-2.backup"])("the servers in %s are watched too", async (name) => {
  const club = await openClub({ start: false, tolerate });
  const { discord, guild, store, path } = club;
  await restoreFrom(fixture(name), { kind: "sqlite", path }, TABLES, () => {});
  await club.start();
  await pass(club, 0);
  guild.members.delete(discord.bot.id);
  await pass(club, 118);
  expect(store.all("standing")).not.toEqual([]);
  const careers = store.all("career");
  await pass(club, 5);
  expect(store.dump()).not.toContain(guild.id);
  expect(store.all("career")).toEqual(careers);
});

test("a throw counts as use once its board is an hour old", async () => {
  const { ann, guild, store, play, rally, wait } = await openWeekly();
  const heardAt = () => store.get(`presence:${guild.id}`).heardAt;
  const first = heardAt();
  await wait(DAY - HOUR / 2);
  const board = await play(ann, { format: "match" });
  await wait(HOUR * 0.75);
  await rally(ann, board, "w");
  expect(heardAt()).toBe(first);
  await wait(HOUR / 2);
  await rally(ann, board, "w");
  expect(heardAt()).toBeGreaterThan(first + DAY);
});
