import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";
import { openFinal } from "../../support/tournament.ts";

const callsIn = (channel) =>
  channel.messages.filter(({ content }) => content.includes("it's your throw"));
const POSTS = { method: "POST", path: /\/channels\/\d+\/messages$/ };

/** A rated duel in its second round. */
async function midDuel(options) {
  const club = await openClub(options);
  const board = await club.duel(club.ann, club.bob);
  await club.point(board, club.ann, club.bob);
  return {
    ...club,
    board,
    calls: () => callsIn(club.channel),
    annThrows: () => club.click(club.ann, board, "Rock"),
    async bobLosesAfter(ms) {
      await club.wait(ms - 3 * SECOND);
      expect(isOver(board)).toBe(false);
      await club.wait(3 * SECOND);
      expect(textOf(board)).toContain("Bob ran out of time");
    },
  };
}

test("a player who is present has the server's clock, and no call", async () => {
  const { wait, annThrows, calls, bobLosesAfter } = await midDuel();
  await wait(2 * MINUTE - SECOND);
  await annThrows();
  await bobLosesAfter(MINUTE);
  expect(calls()).toEqual([]);
});

test("after a long pause, the other player is called and has five minutes", async () => {
  const { bob, board, clock, wait, annThrows, calls, bobLosesAfter } = await midDuel();
  await wait(50 * MINUTE);
  await annThrows();
  expect(calls().map(({ pinged }) => pinged)).toEqual([[bob.id]]);
  const deadline = `<t:${clock.now() / SECOND + 300}:R>`;
  for (const part of [deadline, board.id]) expect(textOf(calls()[0])).toContain(part);
  expect(textOf(board)).toContain(deadline);
  await bobLosesAfter(5 * MINUTE);
});

test("a longer clock outlasts the call's five minutes, and pings off still counts", async () => {
  const { ann, bob, channel, admin, duel, point, click, wait } = await openClub();
  await admin("settings", { clock: 600, pings: false });
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await wait(3 * MINUTE);
  await click(ann, board, "Rock");
  expect(callsIn(channel).map(({ pinged }) => pinged)).toEqual([[]]);
  await wait(9 * MINUTE);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("Ann wins");
});

test("a new call deletes the one before", async () => {
  const { ann, bob, board, click, wait, annThrows, calls } = await midDuel();
  await wait(10 * MINUTE);
  await annThrows();
  await wait(3 * MINUTE);
  await click(bob, board, "Rock");
  await click(bob, board, "Rock");
  expect(calls().map(({ pinged }) => pinged)).toEqual([[ann.id]]);
});

test("if neither throws in the first round, it is slow after three minutes, and then lapses", async () => {
  const { ann, bob, channel, duel, wait } = await openClub();
  const shown = () => publicMessages(channel).map(textOf);
  await duel(ann, bob);
  await wait(3 * MINUTE - SECOND);
  expect(shown()).toEqual([expect.stringContaining("Round 1 · Game · Rated")]);
  await wait(SECOND);
  expect(shown()).toEqual([expect.stringContaining("Round 1 · Game · Slow")]);
  await wait(2 * DAY);
  expect(shown()).toEqual([expect.stringMatching(/No result.*Neither player threw/s)]);
});

test("the five minutes run from the call's delivery, and it is posted once", async () => {
  const { discord, wait, annThrows, calls, bobLosesAfter } = await midDuel();
  await wait(10 * MINUTE);
  const lift = discord.fail({ ...POSTS, status: 503 });
  await annThrows();
  await wait(20 * MINUTE);
  lift();
  discord.failNext({ ...POSTS, status: 503, times: 4, afterApplying: true });
  await wait(MINUTE);
  await wait(MINUTE);
  expect(calls()).toHaveLength(1);
  await bobLosesAfter(5 * MINUTE);
});

test("where the bot cannot post, the call follows the throw, in a server or a group chat", async () => {
  const { ann, bob, discord, channel, duel, point, rps, wait } = await openClub({
    tolerate: [50013],
  });
  channel.botPermissions.delete("SendMessages");
  for (const place of [channel, discord.groupDm([ann, bob])]) {
    await point(await duel(ann, bob, {}, place), ann, bob);
    await wait(20 * MINUTE);
    await rps(ann, "move", { choice: "rock" }, place);
    expect(callsIn(place).map(({ pinged, ephemeralFor }) => [pinged, ephemeralFor])).toEqual([
      [[bob.id], null],
    ]);
    await wait(5 * MINUTE);
    expect(textOf(await rps(bob, "score", {}, place))).toContain("Bob ran out of time");
  }
});

test("the call goes where the absent player was, and not where their rival has taken the board", async () => {
  const { ann, bob, guild, play, click, wait, calls } = await midDuel();
  const hidden = guild.addChannel({ name: "hidden" });
  hidden.hideFrom(bob);
  await wait(10 * MINUTE);
  await click(ann, await play(ann, {}, hidden), "Rock");
  expect([calls().length, callsIn(hidden).length]).toEqual([1, 0]);
});

test("nor does it follow the rival once the shared board has been deleted", async () => {
  const club = await midDuel({ tolerate: [10008] });
  const { ann, bob, guild, discord, board, play, click, wait, calls } = club;
  const hidden = guild.addChannel({ name: "hidden" });
  hidden.hideFrom(bob);
  await wait(10 * MINUTE);
  discord.deleteMessage(board);
  await click(ann, await play(ann, {}, hidden), "Rock");
  expect([calls().length, callsIn(hidden).length]).toEqual([1, 0]);
});

test.each([
  ["is deleted", (discord, board) => discord.deleteMessage(board)],
  ["cannot be edited", (discord) => discord.fail({ method: "PATCH", status: 429, retryAfter: 30 })],
])("a player whose board %s is called once, and then loses on time", async (_, ruin) => {
  const { ann, bob, discord, board, rps, wait, calls } = await midDuel({ tolerate: [10008] });
  const score = async () => textOf(await rps(bob, "score"));
  ruin(discord, board);
  await rps(ann, "move", { choice: "rock" });
  for (let minutes = 0; minutes < 5; minutes++) await wait(MINUTE);
  expect(await score()).not.toContain("ran out of time");
  const [call] = calls();
  expect(call.pinged).toEqual([bob.id]);
  await wait(MINUTE);
  expect(await score()).toContain("Bob ran out of time");
  expect(textOf(call)).toContain(_ === "is deleted" ? "Ann wins" : "it's your throw");
});

test("a player whose board took seconds to be edited is called", async () => {
  const { ann, discord, board, rps, wait, calls } = await midDuel();
  discord.failNext({ method: "PATCH", delay: 3500 });
  await rps(ann, "move", { choice: "rock" });
  await wait(MINUTE);
  expect([calls().length, isOver(board)]).toEqual([1, false]);
});

test("an idle duel lapses though its board cannot be edited", async () => {
  const { discord, store, wait, restart } = await midDuel();
  discord.fail({ method: "PATCH", status: 429, retryAfter: 30 });
  await wait(55 * MINUTE);
  await restart(6 * MINUTE);
  for (let minutes = 0; minutes < 65; minutes += 5) await wait(5 * MINUTE);
  expect(store.all("match")[0].result).toMatchObject({ ending: "lapsed" });
});

test("a call that Discord shows only to the rival does not count", async () => {
  const { discord, member, duel, point, rps, wait, store } = await openClub();
  const home = discord.addGuild({ name: "Guests", installed: false });
  const [place, cy, di] = [
    home.addChannel({ name: "chat" }),
    member("Cy", { home }),
    member("Di", { home }),
  ];
  await point(await duel(cy, di, {}, place), cy, di);
  await wait(20 * MINUTE);
  home.externalApps = false;
  await rps(cy, "move", { choice: "rock" }, place);
  await wait(HOUR);
  expect(store.all("match")[0].result).toMatchObject({ ending: "interrupted", winner: null });
});

test("if no call can be delivered, the duel lapses unrated at the hour", async () => {
  const { discord, board, store, wait, annThrows } = await midDuel();
  await wait(10 * MINUTE);
  discord.fail({ method: "POST", path: /\/(channels|webhooks)\//, status: 403 });
  await annThrows();
  await wait(59 * MINUTE);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("could not reach the players");
  expect(store.all("standing")).toEqual([]);
});

test("a call suspends a pairing's three idle minutes", async () => {
  const { ann, bob, channel, bracket, click, wait } = await openFinal();
  await click(bob, bracket, "Ready");
  await wait(4 * MINUTE);
  const board = (await click(ann, bracket, "Ready")).message;
  expect(callsIn(channel).map(({ pinged }) => pinged)).toEqual([[bob.id]]);
  await wait(4 * MINUTE);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(bracket)).toContain("Ann and Bob are out: neither threw in time");
});

async function midDuelOn(transport) {
  const club = await openClub({ start: false });
  if (transport === "http") club.discord.useEndpoint(() => club.portOf("/interactions"));
  await club.start({ TRANSPORT: transport });
  const board = await club.duel(club.ann, club.bob);
  await club.point(board, club.ann, club.bob);
  await club.click(club.ann, board, "Rock");
  return { ...club, board };
}

test.each(["gateway", "http"])(
  "no time is called while the %s is deaf, and the clock then begins again",
  async (transport) => {
    const { discord, channel, board, wait } = await midDuelOn(transport);
    discord.deafen();
    await wait(10 * MINUTE);
    discord.recover();
    await wait(5 * SECOND);
    expect([isOver(board), callsIn(channel).length]).toEqual([false, 1]);
    await wait(5 * MINUTE);
    expect(textOf(board)).toContain("Bob ran out of time");
  },
);

test("with no evidence for an hour, the duel lapses", async () => {
  const { discord, board, wait } = await midDuelOn("http");
  discord.deafen();
  await wait(HOUR);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("No result");
});

test.each(["gateway", "http"])(
  "an hour's rate limit costs nobody a duel, and does not hold up stopping, on the %s",
  async (transport) => {
    const { ann, discord, bot, rps, wait, store } = await midDuelOn(transport);
    const lift = discord.fail({ status: 429, retryAfter: 3600 });
    await wait(MINUTE);
    await wait(HOUR);
    expect(store.all("match")[0].result.ending).toBe("interrupted");
    lift();
    expect(textOf(await rps(ann, "score"))).toContain("no match to show");
    await bot.stop();
  },
);

test("answers that fail in one channel give more time there alone", async () => {
  const { ann, mod, board, discord, channel, member, duel, point, click, wait, unanswered } =
    await midDuel();
  const other = discord.addGuild({ name: "Other" });
  const [cy, di] = ["Cy", "Di"].map((name) => member(name, { home: other }));
  const theirs = await duel(cy, di, {}, other.addChannel({ name: "games" }));
  await point(theirs, cy, di);
  await Promise.all([click(ann, board, "Rock"), click(cy, theirs, "Rock")]);
  await wait(30 * SECOND);
  discord.fail({
    path: /callback/,
    when: ({ channelId }) => channelId === channel.id,
    status: 503,
  });
  await unanswered(discord.command(mod, channel, "rps help"));
  await wait(30 * SECOND);
  expect([isOver(board), isOver(theirs)]).toEqual([false, true]);
});
