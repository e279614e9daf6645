import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { openHostedClub } from "../support/host.ts";
import { isOver, textOf } from "../support/messages.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { openSlow } from "../support/slow.ts";
import { openFinal } from "../support/tournament.ts";

/** Bob has just been called, and has two days. */
async function bobsTurn(options) {
  const club = await openSlow({ ahead: "pp", ...options });
  await club.throws(club.bob, "r");
  await club.wait(2 * MINUTE);
  async function endsAfter(left) {
    for (const ms of [SECOND, left - DAY, DAY - 2 * SECOND]) await club.wait(ms);
    expect(isOver(club.board())).toBe(false);
    await club.wait(15 * MINUTE);
    expect(textOf(club.board())).toContain("Bob ran out of time");
  }
  return { ...club, endsAfter };
}

describe("an outage adds to a turn", () => {
  const onShard1 = {
    shards: 2,
    place({ discord, ann, bob }) {
      const far = discord.addGuild({ name: "Far", shard: 1 });
      for (const user of [ann, bob]) far.addMember(user);
      return far.addChannel({ name: "games" });
    },
  };

  test.skipIf(!hasRedis).each([
    ["if it is of the server's own shard", 1, 3 * DAY, 2 * DAY - HOUR],
    ["and not if it is of another", 0, 12 * HOUR, 2 * DAY - 13 * HOUR],
  ])("%s", async (_, down, length, left) => {
    const bots = [];
    async function open(options) {
      const env = { STORE_URL: (await startRedis()).url, SHARD_COUNT: "2" };
      const club = await openClub({ ...options, env, start: false });
      for (const SHARD_IDS of ["0", "1"]) bots.push(await club.start({ SHARD_IDS }));
      return club;
    }
    const { wait, start, endsAfter } = await bobsTurn({ ...onShard1, open });
    await wait(HOUR);
    await bots[down].stop();
    await wait(length);
    bots[down] = await start({ SHARD_IDS: String(down) });
    await endsAfter(left);
    await Promise.all(bots.map((bot) => bot.stop()));
  });

  test("no more and no less when the number of shards changes, and changes back", async () => {
    const { wait, restart, endsAfter } = await bobsTurn(onShard1);
    await wait(HOUR);
    await restart(3 * DAY, { SHARD_COUNT: "3" });
    await wait(5 * HOUR);
    await restart(DAY);
    await endsAfter(2 * DAY - 6 * HOUR);
  });

  test("under attach", async () => {
    const club = await bobsTurn({ open: openHostedClub });
    const { host, attach, wait, clock, rps, mod, board } = club;
    // In real time a heartbeat would be heard before any deadline was an hour old.
    async function waitHeard(ms) {
      clock.slip(ms);
      await rps(mod, "help");
      await wait(SECOND);
    }
    for (const ms of [SECOND, HOUR]) await club.waitHeard(ms);
    await host.rps.close();
    await wait(3 * DAY);
    await (await attach()).ready;
    for (const ms of [SECOND, DAY, DAY - HOUR - MINUTE]) await waitHeard(ms);
    expect(isOver(board())).toBe(false);
    await waitHeard(15 * MINUTE);
    expect(textOf(board())).toContain("Bob ran out of time");
  });

  test("however short it is", async () => {
    const { wait, restart, endsAfter } = await bobsTurn();
    await wait(HOUR);
    await restart(4 * MINUTE);
    await endsAfter(2 * DAY - HOUR);
  });
});

test.skipIf(!hasRedis)(
  "while a turn waits, Redis gets under 500,000 commands a month",
  async () => {
    const redis = await startRedis();
    const { wait, bot } = await bobsTurn({ env: { STORE_URL: redis.url } });
    await redis.send("CONFIG", "RESETSTAT");
    for (let tick = 0; tick < 60; tick++) await wait(10 * SECOND);
    const stats = await redis.send("INFO", "commandstats");
    const calls = [...stats.matchAll(/^cmdstat_(?!config|client|hello).*?:calls=(\d+)/gm)];
    const total = calls.reduce((sum, [, count]) => sum + Number(count), 0);
    expect(stats).toContain("cmdstat_eval");
    expect(total * 6 * 24 * 31).toBeLessThan(500_000);
    await bot.stop();
  },
);

describe("after a long outage, before the first alarm,", () => {
  test.each([
    ["a click", ({ click, bob }, board) => click(bob, board, "Rock")],
    ["a command", ({ rps, bob }) => rps(bob, "move", { choice: "rock" })],
  ])("%s cannot revive a duel", async (_, act) => {
    const club = await openClub();
    const { ann, bob, duel, point, restart, wait, store } = club;
    const board = await duel(ann, bob, { format: "game" });
    for (let won = 0; won < 3; won++) await point(board, ann, bob);
    await restart(8 * HOUR);
    await act(club, board);
    for (const ms of [SECOND, 10 * MINUTE]) await wait(ms);
    expect(store.all("match")).toMatchObject([{ result: { ending: "interrupted", winner: null } }]);
    expect(isOver(board)).toBe(true);
  });

  test("a click cannot revive a group", async () => {
    const { ann, bob, mod, rps, click, restart, store } = await openClub();
    const { message } = await rps(ann, "group");
    for (const user of [ann, bob]) await click(user, message, "Rock");
    await restart(8 * HOUR);
    await click(mod, message, "Paper");
    expect(store.all("group")).toMatchObject([{ order: null, ended: { why: "lapsed" } }]);
  });

  test("Ready cannot revive a cup", async () => {
    const { ann, bracket, click, restart } = await openFinal();
    await restart(8 * HOUR);
    await click(ann, bracket, "Ready");
    expect(textOf(bracket)).toContain("Called off");
  });

  test("a throw in a slow duel counts", async () => {
    const { bob, throws, restart, store } = await bobsTurn();
    await restart(5 * DAY);
    await throws(bob, "r");
    expect(store.all("match")).toMatchObject([{ rounds: "33", result: null }]);
  });
});
