import { expect, test } from "vitest";
import { DAY } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

function secondServer({ discord, ann, bob, mod }) {
  const guild = discord.addGuild({ name: "Other" });
  for (const user of [ann, bob, mod]) guild.addMember(user, { manager: user === mod });
  return guild.addChannel({ name: "games" });
}

test("a member can use no admin command or button", async () => {
  const { ann, bob, mod, guild, admin, click, duel, refuses } = await openClub();
  await duel(ann, bob);
  for (const [name, options] of [
    ["settings", { clock: 5 }],
    ["void", { player: bob }],
    ["bar", { player: bob }],
    ["season"],
  ]) {
    await refuses(() => admin(name, options, ann), /Manage Server/);
  }
  const question = (await admin("season")).message;
  guild.members.get(mod.id).manager = false;
  await refuses(() => click(mod, question, "Confirm"), /Manage Server/);
});

test("settings belong to one server, and a channel confines play to it and its threads", async () => {
  const club = await openClub();
  const { ann, bob, guild, channel, admin, rps, play, click, rally, refuses } = club;
  const general = guild.addChannel({ name: "general" });
  const earlier = await play(ann, { format: "point" }, general);
  await rally(ann, earlier, "w");
  await admin("settings", { channel, format: "set" });

  const pointer = new RegExp(`<#${channel.id}>`);
  await refuses(() => rps(ann, "play", {}, general), pointer);
  await refuses(() => rps(ann, "open", {}, general), pointer);
  await refuses(() => click(ann, earlier, "Rematch"), pointer);
  await refuses(() => admin("settings", { channel, anywhere: true }), /contradict/);
  const thread = guild.addChannel({ name: "thread", kind: "thread", parent: channel });
  expect(textOf(await rps(ann, "open", {}, thread))).toContain("Set:");
  expect(textOf(await rps(bob, "open", {}, secondServer(club)))).toContain("Game:");

  expect(textOf(await admin("settings", { anywhere: true }))).toMatch(/Set.*anywhere/s);
  expect((await play(ann, {}, general)).ephemeralFor).toBeNull();
});

test("a manager can void a duel in their own server alone", async () => {
  const club = await openClub();
  const { ann, bob, mod, admin, duel, point, store, refuses } = club;
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await refuses(() => admin("void", { player: bob }, mod, secondServer(club)), /no such duel/);
  await admin("void", { player: bob });
  expect(textOf(board)).toContain("Voided");
  expect([...store.all("standing"), ...store.all("career")]).toEqual([]);
});

test("a departed leader stays readable, can be barred, and deletion does not lift it", async () => {
  const { ann, bob, guild, admin, beat, rps, erase, refuses } = await openClub();
  const table = async () => textOf(await rps(bob, "standings"));
  await beat(ann, bob);
  guild.removeMember(ann);
  expect(await table()).toContain("Ann");
  await admin("bar", { player: ann });
  expect(await table()).not.toContain("Ann");
  await admin("bar", { player: ann, lift: true });
  expect(await table()).toContain("Ann");

  await admin("bar", { player: ann });
  guild.addMember(ann);
  await erase(ann);
  await refuses(() => rps(ann, "open"), /You are barred/);
  await refuses(() => rps(bob, "play", { opponent: ann }), /is barred/);
});

test("a new season archives one server's tables, once, and takes the live duel", async () => {
  const club = await openClub();
  const { ann, bob, admin, beat, duel, point, click, rps, wait, refuses } = club;
  const other = secondServer(club);
  await beat(ann, bob);
  await beat(ann, bob, {}, other);
  const before = textOf(await rps(ann, "standings"));
  const board = await duel(ann, bob);

  const question = (await admin("season")).message.snapshot();
  await click(club.mod, question, "Confirm");
  await refuses(() => click(club.mod, question, "Confirm"), /already ended/);
  for (let n = 0; n < 4; n++) await point(board, bob, ann);
  expect(textOf(await rps(ann, "standings"))).toMatch(/Season 2.*1517 +1-0\W+Bob/s);
  expect(textOf(await rps(ann, "standings", {}, other))).toBe(before);
  await wait(60 * DAY);
  expect(textOf(await rps(ann, "standings", { season: 1 }))).toBe(before);
});

test("a bar takes down the member's challenge there, and rewrites no past season", async () => {
  const { ann, bob, mod, admin, beat, rps, click, privacy } = await openClub();
  await beat(ann, bob);
  await click(mod, (await admin("season")).message, "Confirm");
  const archived = async () => textOf(await rps(bob, "standings", { season: 1 }));
  const before = await archived();
  const open = (await rps(ann, "open", { stakes: "something rude" })).message;
  await admin("bar", { player: ann });
  expect([textOf(open).includes("rude"), open.components]).toEqual([false, []]);
  expect(await archived()).toBe(before);

  await privacy(ann, "Hide from standings");
  expect(await archived()).not.toContain("Ann");
  await privacy(ann, "Show in standings");
  expect(await archived()).toBe(before);
});
