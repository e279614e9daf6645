import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";
import { textOf } from "../../support/messages.ts";

test.each([
  ["a brief outage only starts the clock again", 30 * SECOND, /Bob ran out of time.*\+1` Ann/s],
  ["whoever a longer outage drove off loses nothing", 5 * MINUTE, /did not count/],
])("%s", async (_, downtime, outcome) => {
  const { ann, bob, meet, click, restart, wait } = await openArena();
  const [board] = await meet(ann, bob);
  await click(ann, board, "Rock");
  await restart(downtime);
  await wait(SECOND);
  await wait(20 * SECOND);
  expect(textOf(board)).toMatch(outcome);
});

test("nor can their rival win by throwing first afterwards", async () => {
  const { ann, bob, meet, click, restart, wait } = await openArena();
  const [board] = await meet(ann, bob);
  await restart(5 * MINUTE);
  await wait(SECOND);
  await click(ann, board, "Rock");
  await wait(20 * SECOND);
  expect(textOf(board)).toContain("did not count");
});
