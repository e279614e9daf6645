import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, labelsOf, textOf } from "../../support/messages.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

const ids = (...users) => users.map(({ id }) => id).sort();
const pingsOf = (message) => [...message.pinged].sort();

test("five players are seeded by rating and play to a champion, through restarts and old tokens", async () => {
  const club = await openClub();
  const { ann, bob, member, channel, beat, click, restart, rps } = club;
  const [cy, di, ed] = ["Cy", "Di", "Ed"].map((name) => member(name));
  await beat(ed, ann);
  const { bracket, start, calls, win } = await openLobby(club, [ann, bob, cy, di, ed], {
    name: "*Cup* @everyone",
  });
  expect(textOf(bracket)).toMatch(/\\\*Cup\\\* \\@everyone.*Players: 5 of 64/s);
  expect(labelsOf(bracket)).toEqual(["Join", "Leave", "Start", "Cancel"]);

  await start();
  for (const line of ["Di (4) vs Ann (5)", "Ed (1) vs ?", "Bob (2) vs Cy (3)"])
    expect(textOf(bracket)).toContain(line);
  expect(calls().map(pingsOf)).toEqual([ids(ann, bob, cy, di)]);

  await click(cy, calls()[0], "Ready");
  await restart(20 * MINUTE);
  const board = (await click(bob, calls()[0], "Ready")).message;
  expect([board.ephemeralFor, channel.messages.at(-1).pinged]).toEqual([null, [cy.id]]);
  while (!isOver(board)) await club.point(board, cy, bob);
  expect(textOf(bracket)).toContain("**Cy** beat Bob");

  await win(ann, di);
  await restart();
  await win(ann, ed);
  await win(ann, cy);
  expect(calls().map(pingsOf).slice(1)).toEqual([ids(ann, ed), ids(ann, cy)]);
  expect(textOf(bracket)).toMatch(/^.+\n.+Champion: Ann\n/);
  expect(bracket.components).toEqual([]);
  expect(textOf(channel.messages.at(-1))).toContain("Champion: Ann");
  expect(textOf(await rps(ann, "stats"))).toContain("Tournament titles: 1");
});

test("each misstep is refused with its cause", async () => {
  const club = await openClub();
  const { ann, bob, mod, guild, discord, member, rps, click, duel, admin, refuses } = club;
  const [cy, other] = [member("Cy"), guild.addChannel({ name: "other" })];
  await refuses(() => rps(ann, "tournament"), /Only managers/);
  await refuses(() => rps(mod, "tournament", {}, discord.botDm(mod)), /only in a server/);
  other.botPermissions.delete("SendMessages");
  await refuses(() => rps(mod, "tournament", {}, other), /able to post/);

  const { bracket, start } = await openLobby(club, [ann]);
  const lobby = bracket.snapshot();
  await refuses(() => click(ann, bracket, "Join"), /already joined/);
  await refuses(() => click(bob, bracket, "Leave"), /not in this tournament/);
  await refuses(start, /at least two/);
  await refuses(() => rps(ann, "tournament", {}, other), /tournament is in <#/);
  for (const user of [bob, cy]) await click(user, bracket, "Join");
  for (const label of ["Start", "Cancel"])
    await refuses(() => click(ann, bracket, label), /whoever opened/);
  const barred = member("Barred");
  await admin("bar", { player: barred });
  await refuses(() => click(barred, bracket, "Join"), /barred/);

  await start();
  await refuses(() => click(mod, lobby, "Join"), /already started/);
  await refuses(() => click(mod, lobby, "Start"), /already started/);
  await refuses(() => click(mod, bracket, "Ready"), /not in this tournament/);
  await refuses(() => click(ann, bracket, "Ready"), /not due yet/);
  await click(bob, bracket, "Ready");
  await refuses(() => click(bob, bracket, "Ready"), /already marked/);
  await duel(cy, mod);
  await refuses(() => click(cy, bracket, "Ready"), /already in a duel/);
});

test("64 people can join at once, the 65th cannot, and their draw ends by itself", async () => {
  const club = await openClub();
  const { ann, member, click, wait, refuses } = club;
  const { bracket, start, calls } = await openLobby(club, []);
  const crowd = Array.from({ length: 64 }, (_, n) => member(`${n}`.padEnd(32, "*")));
  await Promise.all(crowd.map((user) => click(user, bracket, "Join")));
  expect(textOf(bracket)).toContain("64 of 64");
  await refuses(() => click(ann, bracket, "Join"), /full/);

  await start();
  expect(calls()[0].pinged).toHaveLength(64);
  await wait(5 * MINUTE);
  expect(textOf(bracket)).toContain("no champion");
  expect(textOf(bracket).match(/neither came/g)).toHaveLength(32);
});

test("anyone may open one where that is allowed, and the command brings the bracket back", async () => {
  const { ann, bob, discord, admin, rps, click } = await openClub({ tolerate: [10008] });
  await admin("settings", { organisers: "everyone", pings: false });
  discord.deleteMessage((await rps(ann, "tournament", { name: "Cup" })).message);
  const bracket = (await rps(bob, "tournament")).message;
  for (const user of [ann, bob]) await click(user, bracket, "Join");
  await click(ann, bracket, "Start");
  expect(textOf(bracket)).toMatch(/Cup.*Ann \(1\) vs Bob \(2\)/s);
  expect(bracket.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([]);

  await click(ann, (await click(ann, bracket, "Cancel")).message, "Confirm");
  expect(textOf(bracket)).toContain("cancelled");
  expect(textOf(await rps(bob, "tournament", { name: "Next" }))).toContain("Next");
});

test.each([
  [{ starts: 90 }, 2, 90 * MINUTE, /Ann \(1\) vs Bob/],
  [{ starts: 90 }, 1, 90 * MINUTE, /fewer than two/],
  [{}, 2, DAY, /nobody started it/],
])("a lobby with %o and %i players resolves itself", async (options, players, time, outcome) => {
  const club = await openClub();
  const { bracket } = await openLobby(club, [club.ann, club.bob].slice(0, players), options);
  await club.wait(time - SECOND);
  expect(labelsOf(bracket)).toContain("Join");
  await club.wait(SECOND);
  expect(textOf(bracket)).toMatch(outcome);
});

test.each([
  [
    "is not ready",
    async ({ bob, bracket, click, wait }) =>
      (await click(bob, bracket, "Ready")) && wait(5 * MINUTE),
  ],
  [
    "leaves",
    async ({ ann, bracket, click }) =>
      click(ann, (await click(ann, bracket, "Leave")).message, "Confirm"),
  ],
  ["is barred", ({ ann, admin }) => admin("bar", { player: ann })],
  ["deletes their data", ({ ann, erase }) => erase(ann)],
  [
    "is barred in play",
    async ({ ann, bob, meet, admin }) => (await meet(ann, bob)) && admin("bar", { player: ann }),
  ],
  [
    "deletes their data in play",
    async ({ ann, bob, meet, erase }) => (await meet(ann, bob)) && erase(ann),
  ],
  [
    "resigns unplayed",
    async ({ ann, bob, meet, click }) =>
      click(ann, (await click(ann, await meet(ann, bob), "Resign")).message, "Confirm"),
  ],
  [
    "lets the first round's clock run out",
    async ({ ann, bob, meet, click, wait }) =>
      (await click(bob, await meet(ann, bob), "Rock")) && wait(MINUTE),
  ],
])("a top seed who %s loses the pairing", async (how, act) => {
  const club = await openFinal();
  await act(club);
  // Only there has Bob thrown.
  const title = how.includes("clock") ? "Champion: Bob" : "Bob went through without a throw";
  expect(textOf(club.bracket)).toContain(title);
  expect(club.store.all("session").filter(({ duel }) => duel)).toEqual([]);
  expect(club.store.all("server")[0].sections.tournaments.events).toEqual([]);
});

test("three idle minutes put both out", async () => {
  const { ann, bob, bracket, meet, wait } = await openFinal();
  const board = await meet(ann, bob);
  await wait(3 * MINUTE);
  expect(textOf(board)).toContain("Both are out");
  expect(textOf(bracket)).toContain("Ann and Bob are out: neither threw in time");
});

test("a drawn or voided pairing is replayed", async () => {
  const { ann, bob, bracket, meet, win, click, admin, calls } = await openFinal({
    format: "round",
  });
  const board = await meet(ann, bob);
  for (const user of [ann, bob]) await click(user, board, "Rock");
  await meet(ann, bob);
  await admin("void", { player: ann });
  await win(bob, ann);
  expect(calls()).toHaveLength(3);
  expect(textOf(bracket)).toContain("Champion: Bob");
});

test("downtime gives no walkover, and whoever is not ready is called again", async () => {
  const { ann, bob, bracket, click, restart, wait, calls } = await openFinal();
  await click(bob, bracket, "Ready");
  await restart(10 * MINUTE);
  await wait(SECOND);
  expect(textOf(bracket)).not.toContain("missed Ready");
  expect(calls().at(-1).pinged).toEqual([ann.id]);
});

test("a player who began another duel after Ready is called again, with five minutes", async () => {
  const { ann, bob, mod, bracket, calls, click, duel, point, wait } = await openFinal();
  await click(ann, bracket, "Ready");
  await point(await duel(ann, mod), ann, mod);
  await wait(4 * MINUTE);
  expect(textOf(await click(bob, bracket, "Ready"))).toContain("calling them again");
  expect(calls().map(pingsOf)).toEqual([ids(ann, bob), [ann.id]]);
  await wait(5 * MINUTE - SECOND);
  expect(textOf(bracket)).not.toContain("missed Ready");
  await wait(SECOND);
  expect(textOf(bracket)).toContain("**Bob** over Ann, who missed Ready");
});

test("deletion leaves no trace in a tournament, and a deleted channel does not stop one", async () => {
  const club = await openClub({ tolerate: [10003, 10008] });
  const { ann, bob, mod, channel, erase, wait, store } = club;
  await (await openLobby(club, [mod, ann, bob], { name: "Mod's cup" })).start();
  const { player } = store.get(`session:${mod.id}`);
  await erase(mod);
  expect(store.dump()).not.toMatch(new RegExp(`${player}|Mod`));
  channel.delete();
  await wait(5 * MINUTE);
  expect(store.all("tournament")[0].ended.why).toBe("unplayed");
});

test.skipIf(!hasRedis)("two processes run one tournament, and call each round once", async () => {
  const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
  const club = await openClub({ env, tolerate: [10015] });
  const ports = [club.portOf("/interactions")];
  await club.start();
  ports.push(club.portOf("/interactions"));
  club.discord.useEndpoint(() => ports.reverse()[0]);

  const players = ["A", "B", "C", "D"].map((name) => club.member(name));
  const { bracket, calls, win } = await openLobby(club, players, { starts: 1 });
  await club.wait(MINUTE);
  await win(players[3], players[0]);
  await win(players[1], players[2]);
  await win(players[3], players[1]);
  expect(calls()).toHaveLength(2);
  expect(textOf(bracket)).toContain("Champion: D");
});

test("only a manager moves a tournament, and its pairings are called again", async () => {
  const { ann, bob, mod, guild, admin, rps, click, wait, refuses } = await openClub();
  const other = guild.addChannel({ name: "other" });
  await admin("settings", { organisers: "everyone" });
  const bracket = (await rps(ann, "tournament")).message;
  for (const user of [ann, bob]) await click(user, bracket, "Join");
  await click(ann, bracket, "Start");
  await refuses(() => rps(ann, "tournament", {}, other), /tournament is in/);

  await wait(4 * MINUTE);
  const moved = (await rps(mod, "tournament", {}, other)).message;
  await wait(4 * MINUTE);
  expect(pingsOf(other.messages.at(-1))).toEqual(ids(ann, bob));
  expect(textOf(moved)).not.toMatch(/ over |are out/);
});
