import { expect, test } from "vitest";
import { SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";

test("an arena in which nobody plays or looks writes nothing, and then pairs as fast as ever", async () => {
  const { ann, bob, meet, store, wait } = await openArena();
  const pass = async (seconds) => {
    for (let at = 0; at < seconds; at += 1) await wait(SECOND);
  };
  await pass(8);
  const asleep = store.gameDump();
  await pass(10);
  expect(store.gameDump()).toBe(asleep);

  await meet(ann, bob);
  expect(store.all("match")).toMatchObject([{ pace: "brisk", result: null }]);
});
