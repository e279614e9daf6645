import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";
import { isCall, isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

async function openCup(count, options) {
  const arena = await openArena(options);
  arena.channel.botPermissions.add("CreatePublicThreads");
  const players = Array.from({ length: count }, (_, at) => arena.member(`P${at + 1}`));
  const lobby = await openLobby(arena, players, { name: "The *Open*", format: "point" });
  const threads = () => [...arena.guild.channels].filter(({ parent }) => parent);
  return { ...arena, ...lobby, players, threads };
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
])("when its thread is %s, a cup goes on in the channel", async (_, ruin) => {
  const arena = await openCup(3, { tolerate: [10003, 160005] });
  const { players, bracket, start, threads, calls, click, wait, win } = arena;
  await start();
  await click(players[1], bracket, "Ready");
  ruin(threads()[0]);
  await wait(5 * MINUTE);
  expect(calls()).toHaveLength(1);
  await win(players[0], players[1]);
  expect(textOf(bracket)).toContain("Champion: P1");
});
