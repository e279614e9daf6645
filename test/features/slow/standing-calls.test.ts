import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

/** A deleted channel, a deleted message, and an archived and a locked thread. */
const tolerate = [10003, 10008, 50083, 160005];

const pingedIn = (channel) => publicMessages(channel).map(({ pinged }) => pinged);

/** Ann has reposted a fresh duel where Bob cannot see, thrown there, and let it turn slow. */
async function openApart() {
  const club = await openClub({ tolerate });
  const { ann, bob, guild, duel, play, click, wait } = club;
  const hidden = guild.addChannel({ name: "hidden" });
  hidden.hideFrom(bob);
  await duel(ann, bob);
  await click(ann, await play(ann, {}, hidden), "Rock");
  for (const _ of [1, 2, 3, 4, 5, 6]) await wait(MINUTE);
  const throwIn = (where, user, label) => click(user, publicMessages(where).at(-1), label);
  return { ...club, hidden, throwIn };
}

test("each is called where they played, and a rival's repost moves nobody else", async () => {
  const { ann, bob, channel, hidden, throwIn, wait } = await openApart();
  expect([pingedIn(channel), pingedIn(hidden)]).toEqual([[[bob.id]], [[]]]);
  await throwIn(channel, bob, "Paper");
  await wait(2 * MINUTE);
  expect(pingedIn(hidden)).toEqual([[ann.id]]);
  await throwIn(hidden, ann, "Rock");
  for (const ms of [2 * MINUTE, DAY]) await wait(ms);
  expect(publicMessages(channel).map(textOf)).toEqual([
    expect.stringContaining(`<@${bob.id}>, a reminder`),
  ]);
  await wait(DAY);
  expect([pingedIn(channel), pingedIn(hidden)]).toEqual([[[ann.id, bob.id]], []]);
});

test("whoever comes back to their rival's board is called there", async () => {
  const { ann, bob, channel, hidden, throwIn, wait } = await openApart();
  await throwIn(channel, ann, "Rock");
  for (const _ of [1, 2]) await throwIn(channel, bob, "Paper");
  await wait(2 * MINUTE);
  expect([pingedIn(channel), pingedIn(hidden)]).toEqual([[[ann.id]], []]);
});

test("whoever deletes the channel that they moved to is called where the duel began", async () => {
  const { ann, bob, channel, hidden, throwIn, wait } = await openApart();
  await throwIn(channel, bob, "Paper");
  await wait(2 * MINUTE);
  hidden.delete();
  for (const ms of [DAY, MINUTE]) await wait(ms);
  expect(pingedIn(channel)).toEqual([[ann.id]]);
  await wait(DAY);
  expect(textOf(publicMessages(channel)[0])).toContain("Ann ran out of time");
});

/** In a thread, Ann has been called and reminded, and has 23 hours left. */
async function openReminded() {
  const place = ({ guild, channel }) =>
    guild.addChannel({ name: "side", kind: "thread", parent: channel });
  const club = await openSlow({ ahead: "pp", tolerate, place });
  await club.throws(club.bob, "rrr");
  for (const ms of [2 * MINUTE, DAY, HOUR]) await club.wait(ms);
  return { ...club, result: () => club.store.all("match")[0].result };
}

test.each([
  ["its board is deleted", ({ discord, board }) => discord.deleteMessage(board()), "where"],
  ["its thread is locked", ({ where }) => Object.assign(where, { locked: true }), "channel"],
  ["its thread is deleted", ({ where }) => where.delete(), "channel"],
])("if after the reminder %s, there is one more call, for a day", async (_, mishap, there) => {
  const club = await openReminded();
  const { ann, pings, result, wait } = club;
  mishap(club);
  for (const ms of [DAY - HOUR, DAY - MINUTE]) await wait(ms);
  expect([result(), pings]).toEqual([null, [ann.id, ann.id, ann.id]]);
  expect(publicMessages(club[there]).map(isOver)).toEqual([false]);
  await wait(MINUTE);
  expect(result()).toMatchObject({ ending: "time", winner: 1 });
});

test("with its channel deleted after the call, there is no result", async () => {
  const { bob, channel, throws, wait, store } = await openSlow({ ahead: "pp", tolerate });
  await throws(bob, "rrr");
  await wait(2 * MINUTE);
  channel.delete();
  for (const ms of [DAY, DAY, DAY]) await wait(ms);
  expect(store.all("match")).toMatchObject([{ result: { winner: null }, ratings: null }]);
});

test("with that last call deleted too, there is no result", async () => {
  const { discord, board, result, wait } = await openReminded();
  for (const ms of [DAY - HOUR, DAY]) {
    discord.deleteMessage(board());
    await wait(ms);
  }
  expect(result()).toMatchObject({ ending: "interrupted", winner: null });
});

test.each([
  ["cannot check it", { method: "GET", status: 500 }, { ending: "time", winner: 1 }],
  ["has lost the channel", { status: 403, code: 50001 }, { ending: "interrupted", winner: null }],
])("a board is posted once more if the bot %s", async (_, fault, verdict) => {
  const { discord, result, wait } = await openReminded();
  discord.fail({ ...fault, path: /\/channels\/\d+\/messages/ });
  await wait(DAY - HOUR);
  expect(result()).toBeNull();
  await wait(DAY);
  expect(result()).toMatchObject(verdict);
});

test.each([
  ["a group DM", ({ discord, ann, bob }) => discord.groupDm([ann, bob])],
  [
    "a channel that the bot cannot see",
    ({ discord, channel }) => {
      channel.hideFrom(discord.bot);
      return channel;
    },
  ],
])("in %s a follow-up stands, though it cannot be checked", async (_, place) => {
  const club = await openSlow({ ahead: "pp", place, tolerate: [50001] });
  const { ann, bob, throws, wait, store } = club;
  await throws(bob, "rrrr");
  await wait(2 * MINUTE);
  await throws(ann, "r");
  for (const ms of [DAY, DAY]) await wait(ms);
  expect(store.all("match")[0].result).toMatchObject({ ending: "time", winner: 1 });
});
