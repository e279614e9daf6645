import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { gatherHooks } from "../../src/runtime/hooks.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

const counters = { name: "counter", schema: z.object({ count: z.int() }) };

test("putting a record that exists and was not read fails at once, as a bug", async () => {
  const db = new Database(await openStore({ kind: "memory" }), fakeClock(), gatherHooks([]));
  let runs = 0;
  const put = (count) =>
    db.transact(async (tx) => {
      runs += 1;
      tx.put(counters, "a", { count });
    });
  await put(1);
  await expect(put(2)).rejects.toThrow("counter:a exists, and was put without being read");
  expect(runs).toBe(2);
  expect(await db.transact((tx) => tx.get(counters, "a"))).toEqual({ count: 1 });
});

test.each([
  ["makes a record that its rival has made", (tx) => tx.put(counters, "prize", { count: 1 })],
  [
    "throws at what its rival has done since",
    async (tx) => expect(await tx.get(counters, "prize")).toBeUndefined(),
  ],
])("a decision that is overtaken, and %s, starts again", async (_, act) => {
  const db = new Database(await openStore({ kind: "memory" }), fakeClock(), gatherHooks([]));
  const rival = async (tx) => {
    for (const id of ["final", "prize"]) tx.put(counters, id, { count: 1 });
  };
  const outcome = await db.transact(async (tx) => {
    if (await tx.get(counters, "final")) return "over";
    await db.transact(rival);
    return act(tx);
  });
  expect(outcome).toBe("over");
});

describe.skipIf(!hasRedis)("a record that is recalled, though changed since", () => {
  /** `decide` is given the count of `b`, which this process last saw at 1 and another has made 2. */
  async function afterChange(decide, lastSeen = '{"value":{"v":1,"count":1}}') {
    const redis = await startRedis();
    const store = await openStore({ kind: "redis", url: redis.url });
    onTestFinished(() => store.close());
    const db = new Database(store, fakeClock(), gatherHooks([]));
    await redis.send("SET", "rochambeau::counter:b", lastSeen);
    await db.transact((tx) => tx.getIfSound(counters, "b"));
    await redis.send("SET", "rochambeau::counter:b", '{"value":{"v":1,"count":2}}');

    const seen = [];
    const result = await db.transact(async (tx) => {
      await tx.get(counters, "a");
      seen.push((await tx.get(counters, "b")).count);
      return decide(tx, seen.at(-1));
    });
    return { seen, result };
  }

  test.each([
    ["a commit", (tx, count) => tx.put(counters, "a", { count })],
    ["an answer that writes nothing", () => {}],
    ["a refusal", (tx) => tx.rollBack()],
    ["an error", (_, count) => expect(count).toBe(2)],
  ])("never decides %s", async (_, act) => {
    const outcome = await afterChange((tx, count) => {
      act(tx, count);
      return count;
    });
    expect(outcome).toEqual({ seen: [1, 2], result: 2 });
  });

  test("is not taken to be damaged still", async () => {
    expect(await afterChange((_, count) => count, "{")).toEqual({ seen: [2], result: 2 });
  });
});

test("a record is checked once for each change, and no decision can alter it for the next", async () => {
  let checks = 0;
  const schema = z.object({ laps: z.array(z.int()) }).refine(() => ++checks);
  const runners = { name: "runner", schema };
  const db = new Database(await openStore({ kind: "memory" }), fakeClock(), gatherHooks([]));
  const read = () => db.transact((tx) => tx.get(runners, "a"));
  const write = (laps) =>
    db.transact(async (tx) => {
      await tx.get(runners, "a");
      tx.put(runners, "a", { laps });
    });

  await write([1]);
  const { laps } = await read();
  expect(() => laps.push(2)).toThrow(TypeError);
  expect([await read(), checks]).toEqual([{ laps: [1] }, 1]);
  await write([1, 2]);
  expect([await read(), checks]).toEqual([{ laps: [1, 2] }, 2]);
  await write(["three"]);
  await expect(read()).rejects.toMatchObject({ fault: "damaged" });
});
