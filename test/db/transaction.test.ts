import { expect, test } from "vitest";
import { z } from "zod";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { gatherHooks } from "../../src/runtime/hooks.ts";
import { fakeClock } from "../support/fake-clock.ts";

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
