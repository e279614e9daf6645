import { expect, test } from "vitest";
import { rate } from "../../src/game/ratings/rating.ts";

test("Glickman's worked example, with the deviation held to a newcomer's", () => {
  const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
  const after = rate(player(1500, 200), [
    { rival: player(1400, 30), outcome: "win" },
    { rival: player(1550, 100), outcome: "loss" },
    { rival: player(1700, 300), outcome: "loss" },
  ]);
  // The paper rounds its intermediate values, which moves the rating by 0.01.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.015);
  expect(after.deviation).toBe(80);
});
