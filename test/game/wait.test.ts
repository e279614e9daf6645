import fc from "fast-check";
import { expect, test } from "vitest";
import { awaitsCall, beginWait, deadlineOf, delivered, timeUp } from "../../src/game/wait.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";

const seconds = (max) => fc.integer({ min: 0, max }).map((n) => n * SECOND);
const trouble = fc.record({
  down: fc.oneof(fc.constant(0), seconds(600), seconds(9000)),
  callTakes: fc.option(seconds(400)),
  boardGone: fc.boolean(),
});

test("a wait ends within about an hour, and expires only on those who had a fair chance", () => {
  const outcomes = new Set();
  const property = fc.property(
    seconds(600),
    fc.array(seconds(300), { minLength: 1, maxLength: 3 }),
    fc.infiniteStream(trouble),
    (clock, ago, troubles) => {
      const [start, length] = [100 * HOUR, clock + 15 * SECOND];
      const awaited = ago.map((ms, seat) => ({ seat, seenAt: start - ms }));
      let [wait, began, steadySince] = [beginWait(start, length, awaited), start, 0];
      for (const { down, callTakes, boardGone } of troubles) {
        if (awaitsCall(wait) && callTakes !== null) wait = delivered(wait, began + callTakes);
        const now = deadlineOf(wait) + down;
        if (down > 0) steadySince = now;
        const outcome = timeUp(wait, awaited, now, {
          steadySince,
          boardGone,
          boardInDoubtAt: boardGone ? now : 0,
          downtime: [],
        });
        outcomes.add(outcome.kind);
        if (outcome.kind === "again") {
          expect(now - start).toBeLessThan(HOUR + MINUTE);
          [wait, began] = [outcome.wait, now];
          continue;
        }
        if (outcome.kind === "interrupted")
          return void expect(now - start).toBeGreaterThanOrEqual(HOUR);
        expect(down).toBe(0);
        for (const { seat, seenAt } of awaited) {
          const called = wait.call?.to.includes(seat) && now - wait.call.deliveredAt >= 5 * MINUTE;
          const present = began - seenAt < 2 * MINUTE && !boardGone && now - began >= length;
          expect(called || present).toBe(true);
        }
        return;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect([...outcomes].sort()).toEqual(["again", "expired", "interrupted"]);
});
