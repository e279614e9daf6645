import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { labelsOf, textOf } from "../support/messages.ts";

const EVERYWHERE = ["play", "daily", "move", "score", "resign", "stats", "privacy"];
const IN_COMPANY = [...EVERYWHERE, "open", "group"];
const ALL = [...IN_COMPANY, "standings", "tournament"];

function asGuest({ discord, ann }) {
  const home = discord.addGuild({ name: "Elsewhere", installed: false });
  home.addMember(ann, { manager: true });
  return home.addChannel({ name: "chat" });
}

test.each([
  ["a server", ({ channel }) => channel, ALL],
  ["a server that has not added the bot", asGuest, IN_COMPANY],
  ["a group DM", ({ discord, ann, bob }) => discord.groupDm([ann, bob]), IN_COMPANY],
  ["the bot's DM", ({ discord, ann }) => discord.botDm(ann), EVERYWHERE],
])("in %s, help names just the commands that work there", async (_, placeIn, working) => {
  const club = await openClub();
  const { ann, rps, admin } = club;
  await admin("settings", { organisers: "everyone" });
  const place = placeIn(club);
  const help = (await rps(ann, "help", {}, place)).message;
  const named = [...textOf(help).matchAll(/`\/rps (\w+)`/g)].map(([, name]) => name);
  expect(named.toSorted()).toEqual(working.toSorted());
  expect(textOf(help)).toContain("`/rps play format:match level:random`");
  expect(labelsOf(help)).toHaveLength(working.includes("open") ? 5 : 3);
  expect(labelsOf(help)).not.toContain("Set up");

  // Each of these answers in public, unless it refuses.
  for (const name of ALL.filter((each) => !EVERYWHERE.includes(each))) {
    const { message } = await rps(ann, name, {}, place);
    expect(message.ephemeralFor === null, textOf(message)).toBe(working.includes(name));
  }
});

test("a manager's help says how to set up", async () => {
  const { mod, rps } = await openClub();
  const help = (await rps(mod, "help")).message;
  expect(textOf(help)).toMatch(/For managers.*`\/rps-admin settings`/s);
  expect(labelsOf(help)).toContain("Set up");
});
