import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isCall, labelsOf, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

test("options open another event, up to five, even when two ask at once", async () => {
  const { mod, rps, refuses, click } = await openClub();
  const asked = await Promise.all([..."ABCDEF"].map((name) => rps(mod, "tournament", { name })));
  const lobbies = asked.map(({ message }) => message).filter((each) => !each.ephemeralFor);
  expect(lobbies).toHaveLength(5);
  await refuses(() => rps(mod, "tournament", { format: "point" }), "5 tournaments or series");
  await click(mod, lobbies[0], "Cancel");
  expect(labelsOf((await rps(mod, "tournament", { name: "G" })).message)).toContain("Join");
});

test("bare, the command finds the one in this channel, or else lists them", async () => {
  const { ann, mod, guild, rps, click, refuses } = await openClub();
  const [second, third] = ["second", "third"].map((name) => guild.addChannel({ name }));
  await rps(mod, "tournament", { name: "Here" });
  await rps(mod, "tournament", { name: "*There*" }, second);
  expect(textOf(await rps(ann, "tournament"))).toContain("🏆 Here");

  const list = (await rps(ann, "tournament", {}, third)).message;
  expect(labelsOf(list)).toEqual(["1. Here", "2. *There*"]);
  await refuses(() => click(ann, list, "2. *There*"), `<#${second.id}>`);
  const own = (await rps(mod, "tournament", {}, third)).message;
  const moved = (await click(mod, own, "2. *There*")).message;
  await click(ann, moved, "Join");
  expect(textOf(moved)).toContain("Ann");
});

test("a member may have one open, with no repeat or role, and a host is as a manager", async () => {
  const { ann, bob, guild, rps, admin, click, refuses } = await openClub();
  const [hosts, prize] = ["Hosts", "Champion"].map((name) => guild.addRole({ name }));
  guild.giveRole(bob, hosts);
  await admin("settings", { hosts });
  await rps(bob, "tournament", { at: "Friday 8pm", repeat: "weekly" });
  await refuses(() => rps(ann, "tournament", { name: "Mine" }), "Only managers");

  await admin("settings", { organisers: "everyone" });
  await refuses(() => rps(ann, "tournament", { at: "Friday 8pm", repeat: "weekly" }), "and hosts");
  await refuses(() => rps(ann, "tournament", { role: prize }), "and hosts");
  const lobby = (await rps(ann, "tournament", { at: "Friday 8pm" })).message;
  await refuses(() => rps(ann, "tournament", { name: "More" }), "open already");
  await click(bob, lobby, "Cancel");
  expect(textOf(lobby)).toContain("cancelled");
});

test("a cup's prize cannot become the hosts' role", async () => {
  const { mod, guild, rps, admin, refuses } = await openClub();
  const role = guild.addRole({ name: "Champion" });
  await rps(mod, "tournament", { role });
  await refuses(() => admin("settings", { hosts: role }), /prize/);
});

test("a pairing waits while one of its players has another, and nobody loses for it", async () => {
  const club = await openClub();
  const { ann, bob, click, refuses, wait } = club;
  const cy = club.member("Cy");
  const first = await openLobby(club, [ann, bob], { name: "First", format: "point" });
  const second = await openLobby(club, [cy, ann], { name: "Second", format: "point" });
  await first.start();
  await second.start();
  expect(first.calls()).toHaveLength(1);
  expect(textOf(second.bracket)).toContain("⏸️");
  await refuses(() => click(cy, second.bracket, "Ready"), "another tournament");

  await wait(4 * MINUTE);
  const board = await first.meet(ann, bob);
  expect(board.embeds[0].author.name).toBe("🏆 First · Final");
  const looking = await club.cost(() => wait(2 * MINUTE));
  expect(looking.filter(({ method }) => method !== "GET")).toEqual([]);
  await club.point(board, ann, bob);
  await wait(15 * SECOND);
  expect(textOf(first.calls()[1])).toContain("Second");
  await wait(5 * MINUTE - SECOND);
  await second.win(ann, cy);
  expect(textOf(second.bracket)).toContain("Champion: Ann");
});

test("a held pairing goes before a later one, and waits for a cancelled cup's duel", async () => {
  const club = await openClub();
  const { ann, bob, mod, click, wait } = club;
  const cy = club.member("Cy");
  const open = (rival, name) => openLobby(club, [ann, rival], { name, format: "point" });
  const [first, second, third] = [await open(bob, "A"), await open(cy, "B"), await open(bob, "C")];
  await first.start();
  await second.start();
  const board = await first.meet(ann, bob);
  await click(mod, (await click(mod, first.bracket, "Cancel")).message, "Confirm");
  await wait(MINUTE);
  await third.start();
  expect(first.calls()).toHaveLength(1);
  await club.point(board, ann, bob);
  await wait(15 * SECOND);
  expect(first.calls()[1].pinged).toEqual([ann.id, cy.id]);
});

test("two servers that start in the same instant call a player once", async () => {
  const { ann, bob, mod, discord, channel, rps, click } = await openClub();
  const away = discord.addGuild({ name: "Away" });
  for (const user of [ann, bob, mod]) away.addMember(user, { manager: user === mod });
  const channels = [channel, away.addChannel({ name: "games" })];
  const lobbies = [];
  for (const where of channels) {
    lobbies.push((await rps(mod, "tournament", {}, where)).message);
    for (const player of [ann, bob]) await click(player, lobbies.at(-1), "Join");
  }
  await Promise.all(lobbies.map((lobby) => click(mod, lobby, "Start")));
  expect(channels.flatMap(({ messages }) => messages.filter(isCall))).toHaveLength(1);
});

test("a bar takes a member out of every event", async () => {
  const club = await openClub();
  const lobbies = [];
  for (const name of ["A", "B"]) lobbies.push(await openLobby(club, [club.ann], { name }));
  await club.admin("bar", { player: club.ann });
  for (const { bracket } of lobbies) expect(textOf(bracket)).toContain("Players: 0");
});

test("a pairing that is called again after a restart keeps its turn, and its Ready", async () => {
  const club = await openClub();
  const { ann, bob, member, click, wait, restart } = club;
  const first = await openLobby(club, [ann, bob], { name: "One" });
  const second = await openLobby(club, [ann, member("Cy")], { name: "Two" });
  await first.start();
  await wait(SECOND);
  await second.start();
  await click(ann, first.bracket, "Ready");
  await restart(MINUTE);
  await wait(5 * MINUTE);
  expect(labelsOf((await click(bob, first.bracket, "Ready")).message)).toContain("Rock");
});

test("members and managers each have room for five, and the list holds them all", async () => {
  const { ann, mod, member, rps, admin, refuses } = await openClub();
  await admin("settings", { organisers: "everyone" });
  for (const name of "ABCDE") await rps(member(name), "tournament", { name, at: "Friday 8pm" });
  await refuses(() => rps(ann, "tournament", { style: "arena" }), "Members have 5");
  for (const name of "FGHIJ") await rps(mod, "tournament", { name });
  await refuses(() => rps(mod, "tournament", { name: "K" }), "5 tournaments or series");
  expect(labelsOf((await rps(ann, "tournament")).message)).toEqual(
    [..."ABCDEFGHIJ"].map((name, at) => `${at + 1}. ${name}`),
  );
});
