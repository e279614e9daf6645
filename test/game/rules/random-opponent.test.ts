import { expect, test } from "vitest";
import { createOpponent } from "../../../src/index.ts";

function throwsOf(seed, count, theirs = "rock") {
  const computer = createOpponent("random", seed);
  return Array.from({ length: count }, () => {
    const own = computer.next();
    computer.observe(own, theirs);
    return own[0];
  });
}

function chiSquared(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const even = samples.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

test("a seed's throws never change, since stored matches replay them", () => {
  expect(throwsOf("wimbledon", 12).join("")).toBe("rssssrppsrrs");
});

test("the player's throws make no difference", () => {
  expect(throwsOf("wimbledon", 50, "paper")).toEqual(throwsOf("wimbledon", 50, "scissors"));
});

test("asking again does not change the throw", () => {
  const computer = createOpponent("random", "wimbledon");
  expect(new Set(Array.from({ length: 20 }, () => computer.next())).size).toBe(1);
});

// The bounds are the 99.9th percentiles for 2 and 8 degrees of freedom.
test("throws are uniform, alone and in pairs", () => {
  const throws = throwsOf("wimbledon", 18_000);
  expect(chiSquared(throws, 3)).toBeLessThan(13.82);
  expect(chiSquared(throws.join("").match(/../g), 9)).toBeLessThan(26.12);
});

test("first throws are uniform over seeds", () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => throwsOf(String(seed), 1)[0]);
  expect(chiSquared(firsts, 3)).toBeLessThan(13.82);
});
