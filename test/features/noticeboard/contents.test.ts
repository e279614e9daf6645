import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/runtime/clock.ts";
import { openHostedClub } from "../../support/host.ts";
import { labelsOf, rowsOf, textOf } from "../../support/messages.ts";
import { openNoticeboard, withNoticeboard } from "./open-noticeboard.ts";

test("it follows the ratings, the puzzle and the season, and pings nobody", async () => {
  const { ann, bob, mod, board, beat, solves, plays, admin, click, wait, aMinuteLater } =
    await openNoticeboard();
  expect(textOf(board)).toMatch(/Season 1.*No rated duels.*Nobody here has solved/s);
  await beat(ann, bob);
  await aMinuteLater();
  expect(rowsOf(board)).toEqual([
    expect.stringMatching(/^1 .*🥇 Ann/),
    expect.stringMatching(/^2 .*Bob/),
  ]);
  await solves(ann);
  await plays(bob, "wwwwt".repeat(5));
  expect(await aMinuteLater()).toContain("Solved today's puzzle: **1**");
  await wait(12 * HOUR + 3 * 60_000);
  expect(textOf(board)).toContain("Nobody here has solved");
  await click(mod, (await admin("season")).message, "Confirm");
  expect(await aMinuteLater()).toMatch(/Season 2.*No rated duels/s);
  expect(board.pinged).toEqual([]);
});

test("its buttons answer in a new message", async () => {
  const { ann, bob, board, click } = await openNoticeboard();
  expect(labelsOf(board)).toEqual(["Find a rival", "Play the computer", "Daily", "Ping me"]);
  const before = textOf(board);
  expect(textOf(await click(ann, board, "Find a rival"))).toContain("challenges anyone");
  expect(labelsOf((await click(bob, board, "Play the computer")).message)).toContain("Rock");
  expect(textOf(await click(bob, board, "Daily"))).toContain("#369");
  expect((await click(bob, board, "Ping me")).message.ephemeralFor).toBe(bob);
  expect(textOf(board)).toBe(before);
});

test("it links to the open challenges of its own channel, while they wait", async () => {
  const { ann, bob, mod, guild, rps, play, click, aMinuteLater } = await openNoticeboard();
  const open = (await rps(ann, "open")).message;
  await rps(bob, "open", {}, guild.addChannel({ name: "other" }));
  await play(mod, { opponent: bob });
  const text = await aMinuteLater();
  expect(text).toMatch(new RegExp(`Looking for a game.*Ann.*/${open.id}`, "s"));
  expect(text).not.toMatch(/Bob|Mod/);
  await click(bob, open, "Accept");
  expect(await aMinuteLater()).not.toContain("Looking");
});

test("it shows the event under way, and the next", async () => {
  const { ann, bob, mod, rps, click, aMinuteLater } = await openNoticeboard();
  const open = async (options) => (await rps(mod, "tournament", options)).message;
  await open({ name: "Later", at: "in 3 hours" });
  const sooner = await open({ name: "Sooner", at: "in 2 hours" });
  const arena = await open({ name: "Night", style: "arena" });
  expect(await aMinuteLater()).toMatch(/Night.*Open to join/s);
  for (const user of [ann, bob]) await click(user, arena, "Join");
  await click(mod, arena, "Start");
  const text = await aMinuteLater();
  expect(text).toMatch(new RegExp(`Night.*Under way.*Sooner.*/${sooner.id}\nStarts: <t:`, "s"));
  expect(text).not.toContain("Later");
  await click(mod, sooner, "Cancel");
  expect(await aMinuteLater()).toContain("Later");
});

const LEAVING = {
  hides: (club, user) => club.privacy(user, "Hide from standings"),
  "is barred": (club, player) => club.admin("bar", { player }),
  "deletes their data": (club, user) => club.erase(user),
};

test.each(Object.keys(LEAVING))("within a minute it forgets someone who %s", async (how) => {
  const club = await openNoticeboard();
  const { ann, bob, mod, rps, beat, solves, aMinuteLater } = club;
  await beat(ann, bob);
  await solves(bob);
  await rps(mod, "open");
  expect(await aMinuteLater()).toMatch(/Ann.*Mod.*Solved/s);
  for (const [user, trace] of [
    [ann, "Ann"],
    [mod, "Mod"],
    [bob, "Solved"],
  ]) {
    await LEAVING[how](club, user);
    expect(await aMinuteLater()).not.toMatch(new RegExp(`${trace}|Deleted`));
  }
});

test("it follows a nickname, and the server's pings, channel and language", async () => {
  const { ann, bob, guild, board, beat, rps, admin, aMinuteLater } = await openNoticeboard();
  await beat(ann, bob);
  await aMinuteLater();
  guild.addMember(ann, { nick: "Annie" });
  await rps(ann, "help");
  expect(await aMinuteLater()).toContain("Annie");
  await admin("settings", { pings: false });
  await aMinuteLater();
  expect(labelsOf(board)).toEqual(["Find a rival", "Play the computer", "Daily"]);
  const channel = guild.addChannel({ name: "courts" });
  await admin("settings", { channel });
  expect([await aMinuteLater(), labelsOf(board)]).toEqual([
    expect.stringContaining(`<#${channel.id}>`),
    [],
  ]);
  await admin("settings", { anywhere: true, language: "de" });
  expect(await aMinuteLater()).toContain("Schwarzes Brett");
  expect(labelsOf(board)).toContain("Duell suchen");
});

test("within a day it drops what its host has since left out", async () => {
  const { board, host, attach, wait } = await withNoticeboard(await openHostedClub());
  expect(textOf(board)).toContain("puzzle");
  await host.rps.close();
  await (await attach({ name: "janken", without: ["daily"] })).ready;
  await wait(DAY);
  expect(textOf(board)).not.toMatch(/puzzle|\/rps/);
  expect(labelsOf(board)).not.toContain("Daily");
});
