import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isCall, isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

async function openCup(count, options) {
  const club = await openClub(options);
  club.channel.botPermissions.add("CreatePublicThreads");
  const players = Array.from({ length: count }, (_, at) => club.member(`P${at + 1}`));
  const lobby = await openLobby(club, players, { name: "The *Open*", format: "point" });
  const threads = () => [...club.guild.channels].filter(({ parent }) => parent);
  return { ...club, ...lobby, players, threads };
}

test("a cup of 16 leaves two messages in the channel, and the rest in one thread", async () => {
  const { players, channel, bracket, start, threads, click, point } = await openCup(16);
  await start();
  const [thread] = threads();
  expect([thread.id, thread.name]).toEqual([bracket.id, "The *Open*"]);
  expect(textOf(bracket)).toContain(`<#${thread.id}>`);

  for (let left = players.length; left > 1; left /= 2) {
    for (let seed = 0; seed < left / 2; seed++) {
      const [winner, loser] = [players[seed], players[left - 1 - seed]];
      const call = thread.messages.findLast(isCall);
      await click(winner, call, "Ready");
      await point((await click(loser, call, "Ready")).message, winner, loser);
    }
  }
  expect(threads()).toHaveLength(1);
  expect(publicMessages(channel)).toHaveLength(2);
  expect(textOf(publicMessages(channel)[1])).toContain("Champion: P1");
});

test("Ready on the bracket puts the board in the thread, and calls both to it", async () => {
  const { players, channel, bracket, start, threads, click, point, rps } = await openCup(2);
  const [first, second] = players;
  await start();
  const [thread] = threads();
  for (const player of players) {
    expect(textOf(await click(player, bracket, "Ready"))).toContain(`<#${thread.id}>`);
  }
  expect(publicMessages(channel)).toEqual([bracket]);
  const call = thread.messages.find(({ content }) => content.startsWith("⏳"));
  expect(call.content).toContain(`<@${first.id}> <@${second.id}>`);

  const copy = (await rps(first, "tournament", {}, thread)).message;
  expect([copy.ephemeralFor, labelsOf(bracket).length]).toEqual([first, 3]);
  const board = thread.messages.find((each) => labelsOf(each).includes("Rock"));
  await point(board, first, second);
  expect(isOver(board)).toBe(true);
});

test("without the permission by the time it starts, it is played in the channel", async () => {
  const { channel, start, threads, calls } = await openCup(2, { tolerate: [50013] });
  channel.botPermissions.delete("CreatePublicThreads");
  await start();
  expect([threads().length, calls().length]).toEqual([0, 1]);
});

test("a thread that Discord keeps failing to make delays the calls by about a minute", async () => {
  const { discord, start, calls, wait } = await openCup(2);
  discord.fail({ path: /threads$/, status: 503 });
  await start();
  expect(calls()).toEqual([]);
  await wait(MINUTE);
  expect(calls()).toHaveLength(1);
});

test("a thread whose making was not acknowledged is used, not made again", async () => {
  const { discord, start, threads, wait } = await openCup(2, { tolerate: [160004] });
  discord.failNext({ path: /threads$/, status: 503, afterApplying: true });
  await start();
  await wait(5 * SECOND);
  expect(threads().map(({ messages }) => messages.filter(isCall).length)).toEqual([1]);
});

test.each([
  ["deleted", (thread) => thread.delete()],
  ["locked", (thread) => Object.assign(thread, { locked: true })],
])(
  "when its thread is %s, calls and boards move to the channel, and nobody loses",
  async (_, ruin) => {
    const club = await openCup(4, { tolerate: [10003, 10008, 160005] });
    const { players, channel, bracket, start, threads, calls, click, wait } = club;
    const [first, second, third, fourth] = players;
    await start();
    const [call] = threads()[0].messages;
    await wait(4 * MINUTE);
    await click(first, call, "Ready");
    await click(first, (await click(fourth, call, "Ready")).message, "Paper");
    ruin(threads()[0]);
    for (let seconds = 0; seconds < 4 * 60; seconds += 20) await wait(20 * SECOND);

    expect(textOf(bracket)).not.toMatch(/beat|\*\* over |are out/);
    expect(calls().map(({ pinged }) => pinged)).toEqual([[second.id, third.id]]);
    const board = channel.messages.find((each) => labelsOf(each).includes("Rock"));
    expect(channel.messages.flatMap(({ pinged }) => pinged)).toContain(fourth.id);
    await click(fourth, board, "Rock");
    expect(textOf(bracket)).toContain("**P1** beat P4");
  },
);

test("a call that its thread refuses goes to the channel", async () => {
  const { players, discord, start, threads, calls, click, wait } = await openCup(3);
  await start();
  const [call] = threads()[0].messages;
  await click(players[1], call, "Ready");
  const board = (await click(players[2], call, "Ready")).message;
  await click(players[1], board, "Paper");
  discord.fail({ path: new RegExp(`/channels/${board.channel.id}/messages$`), status: 403 });
  await click(players[2], board, "Rock");
  await wait(20 * SECOND);
  expect(calls()).toHaveLength(1);
});

const boardsIn = (channel) => channel.messages.filter((each) => labelsOf(each).includes("Rock"));

test("whoever was ready in a thread that is lost is called to the board in the channel", async () => {
  const club = await openCup(2, { tolerate: [10003] });
  const { players, channel, start, threads, calls, click, wait } = club;
  await start();
  await click(players[0], threads()[0].messages.find(isCall), "Ready");
  threads()[0].delete();
  await wait(20 * SECOND);
  const board = (await click(players[1], calls()[0], "Ready")).message;
  await click(players[1], board, "Rock");
  await wait(4 * MINUTE);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).toContain(players[0].id);
  expect(isOver(board)).toBe(false);
});

test("a board that its thread refuses is posted in the channel", async () => {
  const { players, channel, bracket, start, click, wait } = await openCup(2, { tolerate: [50013] });
  await start();
  channel.botPermissions.delete("SendMessagesInThreads");
  for (const player of players) await click(player, bracket, "Ready");
  await wait(20 * SECOND);
  expect(boardsIn(channel)).toHaveLength(1);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual(players.map(({ id }) => id));
});

test("a board whose posting was not acknowledged is posted once, and kept true", async () => {
  const { players, discord, bracket, start, threads, click, point, wait } = await openCup(2);
  await start();
  const when = ({ body }) => JSON.stringify(body).includes("rps:throw");
  const path = /\/channels\/\d+\/messages$/;
  discord.failNext({ method: "POST", path, when, drop: "close", afterApplying: true });
  for (const player of players) await click(player, bracket, "Ready");
  await wait(10 * SECOND);
  const boards = boardsIn(threads()[0]);
  expect(boards).toHaveLength(1);
  await point(boards[0], ...players);
  expect(boardsIn(threads()[0])).toEqual([]);
});

test("a board that the bot posted a moment ago is posted again if it is deleted", async () => {
  const club = await openCup(2, { tolerate: [10008] });
  const { players, discord, bracket, start, threads, click, rps } = club;
  await start();
  for (const player of players) await click(player, bracket, "Ready");
  const [thread] = threads();
  discord.deleteMessage(boardsIn(thread)[0]);
  await rps(players[0], "move", { choice: "rock" }, thread);
  expect(boardsIn(thread)).toHaveLength(1);
});

test("the private bracket in a thread names Ready as its button does", async () => {
  const { member, start, threads, rps } = await openCup(2);
  await start();
  const copy = await rps(member("Zoé", { locale: "fr" }), "tournament", {}, threads()[0]);
  expect(textOf(copy)).toMatch(/press\sReady/);
});

test("a board that can be posted but never edited is given up after three", async () => {
  const { players, discord, bracket, start, threads, click, rps, wait } = await openCup(2, {
    tolerate: [10008],
  });
  await start();
  for (const player of players) await click(player, bracket, "Ready");
  let posted = 0;
  discord.on("messageCreate", (message) => {
    if (!labelsOf(message).includes("Rock") || message.ephemeralFor) return;
    posted += 1;
  });
  discord.fail({
    method: "PATCH",
    path: new RegExp(`/channels/${threads()[0].id}/messages/(?!${bracket.id})`),
    status: 403,
  });
  await rps(players[0], "move", { choice: "rock" }, threads()[0]);
  await wait(10 * SECOND);
  expect(posted).toBe(3);
});
