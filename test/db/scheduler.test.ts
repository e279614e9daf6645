import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { startScheduler } from "../../src/db/scheduler.ts";
import { owedJobs } from "../../src/discord/messages/outbox.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { gatherHooks } from "../../src/runtime/hooks.ts";
import { fakeClock } from "../support/fake-clock.ts";

test("pages of jobs that are left for another process are read only at each poll", async () => {
  const [store, clock] = [await openStore({ kind: "memory" }), fakeClock()];
  const db = new Database(store, clock, gatherHooks([]));
  const owed = { kind: "result", data: {}, lane: "", attempts: 0, at: clock.now() };
  await db.transact(async (tx) => {
    for (let n = 0; n < 1200; n++) tx.put(owedJobs, `job${n}`, owed);
  });
  const left = new Set();
  let looks = 0;
  const has = (id) => {
    looks += 1;
    return left.has(id);
  };
  const outbox = { table: owedJobs.name, has, send: (id) => left.add(id) };
  onTestFinished(startScheduler(db, { alarms: [], log: pino({ level: "silent" }), outbox }).stop);
  for (let n = 0; n < 2; n++) await clock.advance(SECOND);
  expect(left.size).toBe(1200);

  looks = 0;
  for (let n = 0; n < 20; n++) await clock.advance(SECOND);
  expect(looks).toBe(2 * 1200);
});
