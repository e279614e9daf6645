import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { checkEntries, checkOneDuelAtATime, checkRows, sumOf } from "../support/arena-sums.ts";
import { openClub } from "../support/club.ts";
import {
  isOver,
  labelsOf,
  matchIdOf,
  publicMessages,
  roundOf,
  textOf,
} from "../support/messages.ts";
import { hasRedis, readAll, startRedis } from "../support/redis.ts";

describe.skipIf(!hasRedis)("on one Redis", () => {
  test("a duel is exact when its clicks reach different copies, and time is called once", async () => {
    const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
    const { ann, bob, discord, start, portOf, duel, click, wait, cost, rps } = await openClub({
      env,
      tolerate: [10015],
    });
    const ports = [portOf("/interactions")];
    await start();
    ports.push(portOf("/interactions"));
    discord.useEndpoint(() => ports.reverse()[0]);

    const board = await duel(ann, bob, { format: "set" });
    for (let round = 1; round <= 20; round++) {
      expect(roundOf(board)).toBe(round);
      await Promise.all([click(ann, board, "Paper"), click(bob, board, "Rock")]);
    }
    await click(bob, board, "Rock");
    const requests = await cost(() => wait(MINUTE));
    expect(requests.filter(({ method }) => method !== "GET")).toHaveLength(1);
    expect(textOf(board)).toMatch(/` 5 ` Ann.*Ann ran out of time/s);
    expect(textOf(await rps(bob, "standings"))).toMatch(/1-0.*Bob.*0-1.*Ann/s);
  });

  test("an arena's table is the sum of its duels, though two pair it, one stops, and the table is deleted", async () => {
    const redis = await startRedis();
    const env = { STORE_URL: redis.url, TRANSPORT: "http" };
    const club = await openClub({ env, tolerate: [10008, 10015] });
    const { mod, discord, channel, member, portOf, start, rps, click, wait } = club;
    const [first, ports] = [club.bot, [portOf("/interactions")]];
    await start();
    ports.push(portOf("/interactions"));
    discord.useEndpoint(() => ports.reverse()[0]);

    const terms = { style: "arena", minutes: 5, format: "point" };
    const table = (await rps(mod, "tournament", terms)).message;
    await click(mod, table, "Start");

    const [WAVES, crowd] = [6, Array.from({ length: 12 }, (_, n) => member(`P${n}`))];
    const [, startPost] = publicMessages(channel);
    for (let wave = 1; wave <= WAVES; wave++) {
      // Each presses twice, and the two clicks reach different processes.
      const presses = crowd
        .flatMap((user) => [user, user])
        .map((user) => click(user, startPost, "Play next"));
      await Promise.all([...presses, wait(SECOND)]);
      if (wave === WAVES / 2) {
        discord.useEndpoint(() => portOf("/interactions"));
        await Promise.all([wait(SECOND), first.stop()]);
        discord.deleteMessage(table);
      }
      // Long enough for two who have just met to meet again.
      await wait(15 * SECOND);
      const boards = channel.messages.filter((message) => labelsOf(message).includes("Rock"));
      expect(boards.map(({ ephemeralFor }) => ephemeralFor.name).sort()).toEqual(
        crowd.map(({ name }) => name).sort(),
      );
      // Of each two, whoever comes first in the crowd wins.
      const rivalOf = (board) =>
        boards.find((it) => it !== board && matchIdOf(it) === matchIdOf(board));
      const wins = (board) => board.ephemeralFor.id < rivalOf(board).ephemeralFor.id;
      const throws = boards.map((board) => [board, wins(board) ? "Paper" : "Rock"]);
      await Promise.all(throws.map(([board, move]) => click(board.ephemeralFor, board, move)));
    }
    await wait(5 * MINUTE);

    const [duels, entries, sessions] = await Promise.all(
      ["match", "entry", "session"].map((name) => readAll(redis, name)),
    );
    expect(duels.map(({ result }) => result.ending)).toEqual(
      Array((WAVES * crowd.length) / 2).fill("played"),
    );
    checkOneDuelAtATime(duels);
    const sums = sumOf(duels);
    checkEntries(entries, sums);
    const userIds = new Map(sessions.map(({ player, userId }) => [player, userId]));
    const nameOf = (player) => crowd.find(({ id }) => id === userIds.get(player)).name;
    const [, newTable, podium, ...more] = publicMessages(channel);
    checkRows(newTable, sums, nameOf, 10);
    checkRows(podium, sums, nameOf, 3);
    expect(textOf(podium)).toMatch(/Champion: (P\d+)\n.*🥇 \1\n/s);
    expect([more, (await readAll(redis, "honour")).length]).toEqual([[], 1]);
  });

  test("only the process that serves a board's shard calls time", async () => {
    const env = { STORE_URL: (await startRedis()).url, SHARD_COUNT: "2" };
    const { ann, bob, discord, start, play, duel, point, click, wait, rps } = await openClub({
      env,
      shards: 2,
      start: false,
    });
    await start({ SHARD_IDS: "0" });
    const second = await start({ SHARD_IDS: "1" });
    const far = discord.addGuild({ name: "Far", shard: 1 });
    for (const user of [ann, bob]) far.addMember(user);
    const there = far.addChannel({ name: "games" });

    const solo = await play(ann);
    await rps(ann, "move", { choice: "rock" }, there);
    expect(roundOf(solo)).toBe(2);

    const board = await duel(ann, bob, {}, there);
    await point(board, ann, bob);
    await click(ann, board, "Rock");
    await second.stop();
    await wait(5 * MINUTE);
    const calls = () => there.messages.filter(({ content }) => content.startsWith("⏳"));
    expect(calls()).toEqual([]);
    await start({ SHARD_IDS: "1" });
    await wait(MINUTE);
    expect(calls().map(({ pinged }) => pinged)).toEqual([[bob.id]]);
    await wait(4 * MINUTE);
    expect(isOver(board)).toBe(false);
    await wait(MINUTE);
    expect(textOf(board)).toContain("Bob ran out of time");
  });
});
