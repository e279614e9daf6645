import { expect, test } from "vitest";
import { beginErasure } from "../../../src/features/presence/erasure.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openHostedClub } from "../../support/host.ts";
import { isOver, labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";
import { openSeason } from "../../support/seasons.ts";
import { openSlow } from "../../support/slow.ts";
import { inThread } from "../../support/waits.ts";

/** A deleted channel, a deleted message, and an archived and a locked thread. */
const tolerate = [10003, 10008, 50083, 160005];

const PLACES = {
  "a thread": inThread("thread"),
  "a private thread": inThread("private-thread"),
  "a group DM": ({ discord, ann, bob }) => discord.groupDm([ann, bob]),
  "a server without the bot": ({ discord, ann, bob }) => {
    const home = discord.addGuild({ name: "Elsewhere", installed: false });
    for (const user of [ann, bob]) home.addMember(user);
    return home.addChannel({ name: "chat" });
  },
};

/** Bob has lost two points, and is one throw ahead. Ann's call is two minutes off. */
async function openUnderWay(options = {}) {
  const club = await openSlow({ ahead: "pp", tolerate, ...options });
  await club.throws(club.bob, "rrr");
  return club;
}

async function expectPlacesFree({ ann, bob, rps, play, channel }) {
  for (const user of [ann, bob])
    expect(textOf(await rps(user, "score"))).not.toMatch(/your turn|their turn/);
  expect(labelsOf(await play(ann, { opponent: bob }, channel))).toContain("Accept");
}

test.each(Object.keys(PLACES))("it is played out in %s, with one ping a turn", async (name) => {
  const club = await openUnderWay({ place: PLACES[name] });
  const { ann, bob, board, pings, throws, wait } = club;
  for (const ms of [2 * MINUTE, 8 * HOUR]) await wait(ms);
  await throws(ann, "pp");
  for (const ms of [2 * MINUTE, 8 * HOUR]) await wait(ms);
  await throws(bob, "r");
  expect([pings, textOf(board())]).toEqual([
    [ann.id, bob.id, ann.id],
    expect.stringContaining("Ann wins 4-0"),
  ]);
  await expectPlacesFree(club);
});

test("attached, it calls, reminds and runs out of time, and the host hears once", async () => {
  const heard = [];
  const club = await openUnderWay({
    open: openHostedClub,
    attach: { onResult: (result) => heard.push(result) },
  });
  const { ann, bob, channel, pings, waitHeard } = club;
  for (const ms of [2 * MINUTE, DAY, DAY - HOUR]) await waitHeard(ms);
  expect([pings, heard]).toEqual([[ann.id, ann.id], []]);
  await waitHeard(HOUR);
  expect(heard).toMatchObject([{ kind: "duel", winner: bob.id, ending: "time", rated: true }]);
  expect(publicMessages(channel).map(isOver)).toEqual([true]);
});

test.each([
  ["a restart", ({ restart }) => restart(3 * DAY)],
  ["a deleted board", ({ discord, board }) => discord.deleteMessage(board())],
  ["an archived thread", ({ where }) => Object.assign(where, { archived: true })],
  ["a locked thread", ({ where }) => Object.assign(where, { archived: true, locked: true })],
  ["a deleted thread", ({ where }) => where.delete()],
  ["a block", ({ ann, bob, block }) => block(ann, bob)],
])("after %s, Ann is called to a board that she can play on", async (_, mishap) => {
  const club = await openUnderWay({ place: inThread("thread") });
  const { ann, discord, pings, click, wait } = club;
  const calls = [];
  discord.on("messageCreate", (message) => message.pinged.length > 0 && calls.push(message));
  await mishap(club);
  for (const ms of [2 * MINUTE, 10 * MINUTE]) await wait(ms);
  await click(ann, calls[0], "Paper");
  expect([pings, textOf(calls[0])]).toEqual([[ann.id], expect.stringContaining("40-Love")]);
});

test.each([
  ["its board is deleted", ({ discord, board }) => discord.deleteMessage(board()), "No result"],
  [
    "its thread is archived",
    ({ where }) => Object.assign(where, { archived: true }),
    "Ann ran out of time",
  ],
])("a duel leaves one result, though %s every day", async (_, mishap, verdict) => {
  const club = await openUnderWay({ place: inThread("thread") });
  for (const ms of [2 * MINUTE, DAY, DAY, DAY]) {
    if (!isOver(club.board())) mishap(club);
    await club.wait(ms);
  }
  expect(publicMessages(club.where).map(textOf)).toEqual([expect.stringContaining(verdict)]);
  await expectPlacesFree(club);
});

test("a locked private thread is not made public, and costs nobody the duel", async () => {
  const club = await openUnderWay({ place: inThread("private-thread") });
  club.where.locked = true;
  for (const ms of [2 * MINUTE, DAY, DAY]) await club.wait(ms);
  expect([club.pings, publicMessages(club.channel)]).toEqual([[], []]);
  expect(club.store.all("match")[0].result).toMatchObject({ winner: null });
  await expectPlacesFree(club);
});

test("one that outlasts its season counts in the next", async () => {
  const { ann, bob, mod, admin, click, rps } = await openUnderWay();
  await click(mod, (await admin("season")).message, "Confirm");
  const { message: list } = await rps(ann, "score");
  const own = (await click(ann, list, "Bob")).message;
  for (const _ of [1, 2]) await click(ann, own, "Paper");
  await click(bob, (await click(bob, (await rps(bob, "score")).message, "Ann")).message, "Rock");
  expect(rowsOf(await rps(ann, "standings"))[0]).toMatch(/1-0.*Ann/);
  expect(rowsOf(await rps(ann, "standings", { season: 1 }))).toEqual([]);
});

test("a server's erasure frees the places of its duels and challenges", async () => {
  const club = await openUnderWay({ open: openSeason });
  const { ann, bob, discord, guild, member, play, rps, wait, store } = club;
  for (const name of ["Cy", "Di", "Ed", "Flo"]) await play(ann, { opponent: member(name) });
  await club.seed((tx) => beginErasure(tx, guild.id));
  for (const ms of [SECOND, SECOND, SECOND]) await wait(ms);
  expect(store.all("match")).toEqual([]);
  const elsewhere = discord.groupDm([ann, bob]);
  expect(textOf(await rps(ann, "move", { choice: "rock" }, elsewhere))).toContain("no match");
  expect(labelsOf(await play(ann, { opponent: bob }, elsewhere))).toContain("Accept");
});

test("an unwanted challenge pings once, whatever its challenger tries", async () => {
  const { ann, mod, pings, play, click, wait, erase } = await openSlow();
  await play(ann, { opponent: mod });
  await play(ann, { opponent: mod });
  await click(ann, await play(ann, { opponent: mod, format: "set" }), "Withdraw");
  await wait(HOUR);
  await play(ann, { opponent: mod });
  await erase(ann);
  await wait(HOUR);
  await click(mod, await play(ann, { opponent: mod }), "Decline");
  expect(pings.filter((id) => id === mod.id)).toHaveLength(1);
});
