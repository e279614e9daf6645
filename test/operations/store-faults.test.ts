import { rmSync } from "node:fs";
import { describe, expect, it, test, vi } from "vitest";
import { openClub } from "../support/club.ts";
import { roundOf, textOf } from "../support/messages.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

/** Discord's own limit. The fake Discord's clock is fake, so it cannot enforce this one. */
const DEADLINE_MS = 3000;

async function midMatch() {
  const redis = await startRedis();
  const club = await openClub({ env: { STORE_URL: redis.url } });
  const board = await club.play(club.ann, { format: "match" });
  const click = () => club.click(club.ann, board, "Rock");
  await click();
  const round = roundOf(board);
  return {
    redis,
    club,
    board,
    async isToldInPrivate(reason) {
      const sent = performance.now();
      const exchange = await click();
      expect(performance.now() - sent).toBeLessThan(DEADLINE_MS);
      expect(textOf(exchange)).toMatch(reason);
      expect(exchange.message.ephemeralFor).not.toBeNull();
      expect(roundOf(board)).toBe(round);
    },
    /** However often the same button was pressed, its round is played once. */
    async resumes() {
      const playsOn = async () => {
        await click();
        expect(roundOf(board)).not.toBe(round);
      };
      await vi.waitFor(playsOn, { timeout: 10_000, interval: 100 });
      expect(roundOf(board)).toBe(round + 1);
      await click();
      expect(roundOf(board)).toBe(round + 2);
    },
  };
}

describe.skipIf(!hasRedis)("a click when Redis is", () => {
  it("down", async () => {
    const { redis, club, isToldInPrivate, resumes } = await midMatch();
    await redis.kill();
    await isToldInPrivate(/can't reach my storage.*didn't count/);
    await club.wait(2000);
    await redis.restart();
    await resumes();
  });

  it("frozen", async () => {
    const { redis, isToldInPrivate, resumes } = await midMatch();
    redis.freeze();
    await isToldInPrivate(/can't reach my storage.*didn't count/);
    await isToldInPrivate(/can't reach my storage.*didn't count/);
    redis.thaw();
    await resumes();
  });

  it("full", async () => {
    const { redis, isToldInPrivate, resumes } = await midMatch();
    await redis.send("CONFIG", "SET", "maxmemory", 1);
    await isToldInPrivate(/storage is full.*didn't count/);
    await redis.send("CONFIG", "SET", "maxmemory", 0);
    await resumes();
  });

  it("answering reads but sitting on the commit", async () => {
    const { redis, isToldInPrivate, resumes } = await midMatch();
    await redis.send("CLIENT", "PAUSE", 20_000, "WRITE");
    await isToldInPrivate(/may have counted/);
    await redis.send("CLIENT", "UNPAUSE");
    await resumes();
  });
});

test.skipIf(process.platform === "win32")(
  "no throw is taken once the file is deleted",
  async () => {
    const club = await openClub({ env: { METRICS_PORT: "0" } });
    const board = await club.play(club.ann);
    rmSync(club.path);
    expect(textOf(await club.click(club.ann, board, "Rock"))).toContain("can't reach my storage");
    expect(await club.health()).toBe(503);
    expect(club.logs.splice(0).join()).toContain("has been moved or deleted");
  },
);

test.skipIf(!hasRedis)("it does not start again on a Redis that now refuses scripts", async () => {
  const redis = await startRedis();
  const { restart } = await openClub({ env: { STORE_URL: redis.url } });
  await redis.send("ACL", "SETUSER", "default", "-@scripting");
  await expect(restart()).rejects.toThrow(/eval.*ACL SETUSER/);
});
