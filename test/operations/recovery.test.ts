import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { matchIdOf, roundOf, textOf } from "../support/messages.ts";
import { openFinal } from "../support/tournament.ts";

const DAMAGED = '{"value":{"v":1}}';
const deadlines = (store) =>
  store.query(
    "SELECT member FROM index_entries WHERE name = 'deadlines' AND member NOT LIKE 'presence %'",
  );

test("a deadline whose record is gone is dropped", async () => {
  const { ann, bob, duel, store, wait } = await openClub();
  store.query("DELETE FROM keyv WHERE key = ?", `keyv:match:${matchIdOf(await duel(ann, bob))}`);
  expect(deadlines(store)).toHaveLength(1);
  await wait(DAY);
  expect(deadlines(store)).toEqual([]);
});

test("players whose matches are damaged play again, and the records are kept and reported", async () => {
  const { ann, bob, play, duel, beat, rps, erase, wait, store, logs, refuses } = await openClub();
  const keys = [await play(ann), await duel(ann, bob)].map((board) => `match:${matchIdOf(board)}`);
  for (const key of keys) store.write(key, DAMAGED);
  await refuses(() => rps(ann, "resign"), /no match in progress/);
  expect(roundOf(await play(ann))).toBe(1);
  expect(textOf(await beat(ann, bob))).toContain("Ann wins");
  await wait(DAY);
  expect(textOf(await erase(ann))).toContain("has been deleted");
  for (const key of keys)
    expect([store.text(key), logs.join().includes(key)]).toEqual([DAMAGED, true]);
});

test.each([0, 10 * MINUTE])(
  "a pairing whose match is damaged is played again, %i ms later",
  async (pause) => {
    const { ann, bob, bracket, meet, win, calls, store, wait } = await openFinal();
    store.write(`match:${matchIdOf(await meet(ann, bob))}`, DAMAGED);
    await wait(pause);
    expect(calls()).toHaveLength(pause ? 2 : 1);
    await win(bob, ann);
    expect(textOf(bracket)).toContain("Champion: Bob");
  },
);
