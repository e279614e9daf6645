import { describe, expect, onTestFinished, test } from "vitest";
import { openProxy } from "../../bench/proxy.ts";
import { openClub } from "../support/club.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

/** A bot whose Redis is just far enough away for what it sends together to travel together. */
async function openDistant() {
  const redis = await startRedis({ appendonly: "no" });
  const proxy = await openProxy(redis.port);
  onTestFinished(proxy.close);
  const club = await openClub({ env: { STORE_URL: proxy.url } });
  async function tripsFor(act) {
    const before = proxy.roundTrips;
    proxy.oneWayMs = 2;
    await act();
    proxy.oneWayMs = 0;
    return proxy.roundTrips - before;
  }
  return { ...club, redis, tripsFor };
}

describe.skipIf(!hasRedis)("round trips to Redis", () => {
  test("a throw takes three: to read, to commit, and to check the board", async () => {
    const { ann, bob, mod, play, duel, click, tripsFor } = await openDistant();
    const [alone, shared] = [await play(mod), await duel(ann, bob)];
    expect(await tripsFor(() => click(mod, alone, "Rock"))).toBe(3);
    expect(await tripsFor(() => click(ann, shared, "Rock"))).toBe(3);
    expect(await tripsFor(() => click(bob, shared, "Rock"))).toBe(3);
  });

  test("Joins at once all get in, at fewer than three each", async () => {
    const { discord, mod, member, rps, idle, redis, tripsFor } = await openDistant();
    const lobby = (await rps(mod, "tournament")).message;
    const users = Array.from({ length: 16 }, (_, place) => member(`Player ${place}`));
    let answers = [];
    const trips = await tripsFor(async () => {
      answers = await Promise.all(users.map((user) => discord.click(user, lobby, "Join")));
    });
    await idle();
    expect(answers.map(({ callbackType }) => callbackType)).toEqual(users.map(() => 7));
    expect(trips).toBeLessThan(3 * users.length);
    const [key] = await redis.send("KEYS", "*:tournament:*");
    expect(JSON.parse(await redis.send("GET", key)).value.entrants).toHaveLength(users.length);
  });

  test("a deletion takes no more for many matches than for one", async () => {
    const { ann, bob, play, click, erase, redis, tripsFor } = await openDistant();
    for (const user of [ann, ...Array(30).fill(bob)]) {
      await click(user, await play(user, { format: "round" }), "Rock");
    }
    const forOne = await tripsFor(() => erase(ann));
    expect(await tripsFor(() => erase(bob))).toBeLessThanOrEqual(forOne);
    expect(await redis.send("KEYS", "*::match:*")).toEqual([]);
  });
});
