import fc from "fast-check";
import { expect, test } from "vitest";
import { endOfDay } from "../../src/game/daily/calendar.ts";
import { streakAfter } from "../../src/game/daily/streak.ts";
import { HOUR } from "../../src/runtime/clock.ts";

const NONE = { current: 0, best: 0, lastDay: 0, lastAt: 0 };

test("a streak counts the puzzles solved since a failure, or a skip of over 48 hours", () => {
  const outcome = fc.constantFrom("solved", "solved", "solved", "skipped", "failed");
  const days = fc.array(fc.tuple(outcome, fc.integer({ min: 0, max: 23 })), { minLength: 20 });
  const property = fc.property(days, (each) => {
    let streak = NONE;
    let [run, best, skipped] = [[], 0, false];
    for (const [index, [how, hour]] of each.entries()) {
      const [day, now] = [index + 1, endOfDay(index) + hour * HOUR];
      if (how !== "skipped") {
        if (skipped && now - run.at(-1) > 48 * HOUR) run = [];
        run = how === "solved" ? [...run, now] : [];
        best = Math.max(best, run.length);
        streak = streakAfter(streak, day, how === "solved", now);
      }
      skipped = how === "skipped";
      expect(streak).toMatchObject({ current: run.length, best });
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [true, true, 5],
  [true, false, 0],
  [false, true, 1],
  [false, false, 0],
])("two puzzles (solved: %s, %s) count alike in either order", (first, second, current) => {
  const now = endOfDay(10);
  const before = { current: 3, best: 3, lastDay: 9, lastAt: now - 24 * HOUR };
  const inOrder = streakAfter(streakAfter(before, 10, first, now), 11, second, now);
  const reversed = streakAfter(streakAfter(before, 11, second, now), 10, first, now);
  expect([inOrder.current, reversed.current]).toEqual([current, current]);
});
