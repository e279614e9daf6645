import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { isOver, roundOf, textOf } from "../support/messages.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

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
