import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { isCall, labelsOf, publicMessages, rowsOf, textOf } from "../support/messages.ts";
import { openFinal, openLobby } from "../support/tournament.ts";
import { beckons, inThread, pass, pingsOf } from "../support/waits.ts";
import { openGroup } from "./group/open-group.ts";

/** A deleted channel, a deleted message, and a locked thread. */
const GONE = [10003, 10008, 160005];

const POSTS = { method: "POST", path: /^\/channels\/\d+\/messages$/ };

const PLACES = {
  "a channel": ({ channel }) => channel,
  "a group DM": ({ discord, ann, bob }, players = [ann, bob]) => discord.groupDm(players),
};
/** Bob leads 40-0, Ann has thrown, and Bob's clock is running. */
async function openDuel(place = PLACES["a channel"], away = 0) {
  const club = await openClub({ tolerate: GONE });
  const { ann, bob } = club;
  const where = place(club);
  const board = await club.duel(ann, bob, {}, where);
  for (let points = 0; points < 3; points++) await club.point(board, bob, ann);
  await club.wait(away);
  const pings = pingsOf(club.discord);
  await club.click(ann, board, "Rock");
  return { ...club, where, board, pings };
}

const rated = async ({ rps, mod }) => rowsOf(await rps(mod, "standings"));
const boardsIn = (where) => publicMessages(where).filter((it) => labelsOf(it).includes("Rock"));
const lobbiesIn = (where) => publicMessages(where).filter((it) => labelsOf(it).includes("Join"));
const WEEKLY = { at: "Friday 8pm", repeat: "weekly", format: "point" };
/** The fake clock begins on a Monday, at noon. */
const TO_FRIDAY = 4 * DAY + 8 * HOUR;

describe.each([
  ["61 minutes", 61 * MINUTE],
  ["8 hours", 8 * HOUR],
])("after an outage of %s", (_, downtime) => {
  test.each(Object.keys(PLACES))("a duel in %s lapses, unrated", async (place) => {
    const club = await openDuel(PLACES[place]);
    await club.restart(downtime);
    await pass(club, 7 * MINUTE);
    // Where the bot cannot edit the board, a click brings it up to date.
    if (!club.where.guild) await club.click(club.bob, club.board, "Paper");
    expect(textOf(club.board)).toContain("No result");
    expect(club.pings).toEqual([]);
    expect(await rated(club)).toEqual([]);
  });

  test("a cup of 8 is called off, once, and gives no title or role", async () => {
    const club = await openClub();
    const { guild, channel, discord, member, click, rps } = club;
    const players = Array.from({ length: 8 }, (_, at) => member(`P${at}`));
    const role = guild.addRole({ name: "Champion" });
    const { bracket, start, win, meet } = await openLobby(club, players, { role, format: "point" });
    await start();
    await win(players[0], players[7]);
    const board = await meet(players[1], players[6]);
    await click(players[1], board, "Rock");
    await click(players[2], bracket, "Ready");

    const [before, pings] = [publicMessages(channel), pingsOf(discord)];
    await club.restart(downtime);
    await pass(club, 20 * MINUTE, MINUTE);
    const posted = publicMessages(channel).filter((it) => !before.includes(it));
    expect(posted.map(textOf)).toEqual([expect.stringMatching(/Called off: \w+/)]);
    expect(textOf(bracket)).toContain("Called off");
    expect(textOf(bracket)).not.toMatch(/ over |are out/);
    expect(textOf(board)).toContain("No result");
    expect(pings).toEqual([]);
    expect(publicMessages(channel).filter(beckons).map(textOf)).toEqual([]);
    expect(guild.holdersOf(role)).toEqual([]);
    expect(textOf(await rps(players[0], "stats"))).not.toContain("titles");
  });

  test("a call that was still owed is not made, and decides nothing", async () => {
    const club = await openClub();
    const { ann, bob, discord, member, click, point } = club;
    const { bracket, start } = await openLobby(club, [member("Cy"), member("Di")]);
    const board = await club.duel(ann, bob);
    await point(board, ann, bob);
    await club.wait(3 * MINUTE);
    const [lift, pings] = [discord.fail({ ...POSTS, status: 503 }), pingsOf(discord)];
    await click(ann, board, "Rock");
    await start();
    await club.bot.stop();
    lift();
    await club.clock.advance(downtime);
    await club.start();
    await pass(club, 7 * MINUTE);
    expect(pings.map(textOf)).toEqual([]);
    expect(textOf(board)).toContain("No result");
    expect(textOf(bracket)).toContain("Called off");
  });

  test("a cup whose only pairing is in play is called off", async () => {
    const club = await openFinal();
    await club.meet(club.ann, club.bob);
    await club.restart(downtime);
    await pass(club, MINUTE);
    expect(textOf(club.bracket)).toContain("Called off");
  });

  test.each(["before", "after"])("a group is called off, %s its first reveal", async (when) => {
    const club = await openGroup(3, { stakes: "lunch" });
    await club.throws("rrp");
    if (when === "after") await club.reveal();
    const pings = pingsOf(club.discord);
    await club.restart(downtime);
    await pass(club, 10 * MINUTE, MINUTE);
    expect(textOf(club.board)).toContain("Called off");
    expect(textOf(club.board)).not.toContain("Last:");
    expect(pings).toEqual([]);
  });
});

test("after a short outage, a duel's wait begins again with a call", async () => {
  const club = await openDuel();
  await club.restart(50 * MINUTE);
  await pass(club, 5 * MINUTE);
  expect(club.pings.map(({ pinged }) => pinged)).toEqual([[club.bob.id]]);
  await club.click(club.bob, club.board, "Paper");
  expect(textOf(club.board)).toContain("Bob wins");
});

describe("a start that the bot missed", () => {
  test("calls off a lobby, 30 days on", async () => {
    const club = await openClub();
    const { bracket } = await openLobby(club, [club.ann, club.bob], { starts: 30 });
    const pings = pingsOf(club.discord);
    await club.restart(30 * DAY);
    await pass(club, MINUTE);
    expect(textOf(bracket)).toContain("Called off");
    expect(pings).toEqual([]);
  });

  test("is no empty week, though the bot returns 6 minutes before it", async () => {
    const club = await openClub();
    const { channel, clock, restart, mod, rps } = club;
    const first = clock.now() + TO_FRIDAY;
    await rps(mod, "tournament", WEEKLY);
    // The first lobby was posted in time, and three empty weeks would stop the series.
    for (let week = 0; week < 4; week++) {
      await restart(first + week * 7 * DAY - 6 * MINUTE - clock.now());
      await pass(club, 15 * MINUTE, MINUTE);
    }
    await club.wait(6.5 * DAY);
    expect(publicMessages(channel).map(textOf).join()).not.toContain("empty weeks");
    expect(lobbiesIn(channel)).toHaveLength(1);
  });
});

describe("a board that goes during a clock", () => {
  test.each(Object.keys(PLACES))("is posted again in %s, with a call", async (place) => {
    const club = await openDuel(PLACES[place]);
    const { discord, bob, where, board, pings, click } = club;
    await club.wait(50 * SECOND);
    discord.deleteMessage(board);
    await pass(club, 5 * MINUTE, 10 * SECOND);
    expect(pings.map(({ pinged }) => pinged)).toEqual([[bob.id]]);
    expect(boardsIn(where)).toHaveLength(1);
    const [again] = boardsIn(where);
    await click(bob, again, "Paper");
    expect(textOf(again)).toContain("Bob wins");
  });

  test("still lets the clock run out, with the result in sight", async () => {
    const club = await openDuel();
    club.discord.deleteMessage(club.board);
    await pass(club, 7 * MINUTE);
    expect(publicMessages(club.where).map(textOf).join()).toContain("Ann wins");
    expect(publicMessages(club.where).filter(beckons)).toEqual([]);
  });

  const LOSSES = { deleted: (thread) => thread.delete(), locked: (it) => (it.locked = true) };

  test.each(Object.keys(LOSSES))("moves to the channel when its thread is %s", async (loss) => {
    const club = await openDuel(inThread("thread"));
    await club.wait(55 * SECOND);
    LOSSES[loss](club.where);
    await pass(club, 5 * MINUTE);
    expect(club.pings.map(({ pinged }) => pinged)).toEqual([[club.bob.id]]);
    const [again] = boardsIn(club.channel);
    await club.click(club.bob, again, "Paper");
    expect(textOf(again)).toContain("Bob wins");
  });

  test.each(Object.keys(LOSSES))("is not made public when a private one is %s", async (loss) => {
    const club = await openDuel(inThread("private-thread"));
    await club.wait(55 * SECOND);
    LOSSES[loss](club.where);
    await pass(club, 2 * MINUTE);
    await pass(club, 70 * MINUTE, 5 * MINUTE);
    // With nowhere to call him, there can be no result.
    expect(club.pings).toEqual([]);
    expect(await rated(club)).toEqual([]);
    expect(publicMessages(club.channel).filter(beckons)).toEqual([]);
    expect(labelsOf((await club.rps(club.bob, "open")).message)).toContain("Accept");
  });

  test.each(Object.keys(LOSSES))("moves to the channel when a cup's thread is %s", async (loss) => {
    const club = await openClub({ tolerate: GONE });
    const { ann, bob, guild, channel, discord, click } = club;
    channel.botPermissions.add("CreatePublicThreads");
    const { bracket, start } = await openLobby(club, [ann, bob], { format: "point" });
    await start();
    const thread = [...guild.channels].find(({ parent }) => parent);
    const call = thread.messages.find(isCall);
    await click(ann, call, "Ready");
    const board = (await click(bob, call, "Ready")).message;
    await click(ann, board, "Rock");
    await club.wait(59 * SECOND);
    const pings = pingsOf(discord);
    LOSSES[loss](thread);
    await club.wait(SECOND);
    await pass(club, 4 * MINUTE, 20 * SECOND);
    expect(pings.flatMap(({ pinged }) => pinged)).toEqual([bob.id]);
    expect(boardsIn(channel)).toHaveLength(1);
    await click(bob, boardsIn(channel)[0], "Paper");
    expect(textOf(bracket)).toContain("Champion: Bob");
  });

  test.each(Object.keys(PLACES))("is posted again for a group in %s", async (place) => {
    const club = await openGroup(3, { place: PLACES[place], tolerate: GONE });
    const { discord, bob, where, board, throws, click } = club;
    await throws("rrp");
    await club.reveal();
    await throws("r--");
    const pings = pingsOf(discord);
    discord.deleteMessage(board);
    await pass(club, 5 * MINUTE);
    expect(pings.map(({ pinged }) => pinged)).toEqual([[bob.id]]);
    const [again] = boardsIn(where);
    await click(bob, again, "Paper");
    expect(textOf(again)).toContain("Last: **Ann");
  });
});

test.each(Object.keys(PLACES))("five who look away in %s are called if tied", async (place) => {
  const club = await openGroup(5, { place: PLACES[place] });
  const { players, board, where, throws } = club;
  const pings = pingsOf(club.discord);
  await throws("rprsp");
  await pass(club, 6.5 * MINUTE);
  const tied = [0, 1, 2, 4].map((at) => players[at].id);
  expect(pings.map(({ pinged }) => pinged.toSorted())).toEqual([tied]);
  expect(textOf(board)).not.toContain("by lot");
  await throws("prs-p");
  expect(textOf(board)).toMatch(/P4 is first.*Last: \*\*Ann/s);
  expect(publicMessages(where)).toEqual([board]);
});

test.each(Object.keys(PLACES))("someone who accepts in %s and never throws", async (place) => {
  const club = await openClub();
  const { ann, bob, click, rps } = club;
  const where = PLACES[place](club);
  const board = await club.duel(ann, bob, {}, where);
  await click(ann, board, "Rock");
  expect(textOf(board)).toContain("Deadline for Bob");
  await club.wait(MINUTE);
  const [slow] = boardsIn(where).slice(-1);
  expect(textOf(slow)).toMatch(/Ann has sealed 1.*Bob to throw.*Slow/s);
  expect(slow.pinged).toEqual([bob.id]);
  await pass(club, 2 * DAY, DAY);
  // Where the bot cannot edit the board, a click brings it up to date.
  if (!where.guild) await click(bob, slow, "Paper");
  const result = publicMessages(where).findLast(({ embeds }) => embeds.length > 0);
  expect(textOf(result)).toContain("No result");
  expect(textOf(result)).toMatch(/Bob (did not|never) (come|came)/);
  expect(await rated(club)).toEqual([]);
  expect(labelsOf((await rps(ann, "open", {}, where)).message)).toContain("Accept");
});

describe("a call", () => {
  const ENDINGS = {
    "is answered": ({ click, bob, board }) => click(bob, board, "Paper"),
    "is ended by the rival's resignation": async ({ rps, click, ann, where }) => {
      const { message } = await rps(ann, "resign", {}, where);
      await click(ann, message, labelsOf(message)[0]);
    },
  };

  describe.each(Object.keys(PLACES))("in %s", (place) => {
    test.each(Object.keys(ENDINGS))("goes when it %s", async (ending) => {
      const club = await openDuel(PLACES[place], 3 * MINUTE);
      expect(club.pings).toHaveLength(1);
      await ENDINGS[ending](club);
      expect(textOf(club.board)).toContain("Bob wins");
      expect(publicMessages(club.where)).toEqual([club.board]);
    });

    test("becomes one line, with a link to the result, when time runs out", async () => {
      const club = await openDuel(PLACES[place], 3 * MINUTE);
      await pass(club, 5 * MINUTE);
      const [board, call] = publicMessages(club.where);
      expect(textOf(board)).toContain("Ann wins");
      expect(textOf(call)).toMatch(new RegExp(`^.*time.*/${board.id}.*$`, "i"));
      expect(beckons(call)).toBe(false);
    });
  });

  test("to a pairing goes when both are ready", async () => {
    const { ann, bob, calls, meet } = await openFinal();
    const [call] = calls();
    await meet(ann, bob);
    expect(call.deleted).toBe(true);
  });

  test("to a pairing says that time ran out, and has no Ready", async () => {
    const { ann, bracket, calls, click, wait } = await openFinal();
    const [call] = calls();
    await click(ann, call, "Ready");
    await wait(5 * MINUTE);
    expect(textOf(call)).toMatch(new RegExp(`^.*time.*/${bracket.id}.*$`, "i"));
    expect(beckons(call)).toBe(false);
  });
});

describe("after one 403", () => {
  const refusal = { ...POSTS, status: 403 };

  test("a champion's post is tried again", async () => {
    const club = await openFinal({ format: "point" });
    const { ann, bob, channel, bracket, discord } = club;
    const board = await club.meet(ann, bob);
    discord.failNext(refusal);
    await club.point(board, ann, bob);
    await pass(club, 10 * MINUTE, MINUTE);
    const posts = publicMessages(channel).filter((it) => ![bracket, board].includes(it));
    expect(posts.map(textOf)).toEqual([expect.stringContaining("Champion: Ann")]);
  });

  test("a weekly lobby is tried again, long before check-in", async () => {
    const club = await openClub();
    await club.rps(club.mod, "tournament", WEEKLY);
    for (const ms of [TO_FRIDAY - 10 * MINUTE, 10 * MINUTE]) await club.wait(ms);
    club.discord.failNext(refusal);
    await club.wait(6 * DAY);
    expect(lobbiesIn(club.channel)).toEqual([]);
    await pass(club, HOUR, 10 * MINUTE);
    expect(lobbiesIn(club.channel)).toHaveLength(1);
  });
});
