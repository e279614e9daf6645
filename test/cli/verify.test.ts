import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { verify } from "../../src/cli/commands/verify.ts";
import { LEVELS } from "../../src/game/opponents/levels.ts";
import { counter } from "../../src/game/rules/move.ts";
import { runCli } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const fixture = (level, version = 1) =>
  readFileSync(new URL(`../fixtures/record-${version}-${level}.json`, import.meta.url), "utf8");
const GOOD = fixture("random");
const REMEMBERING = fixture("hard", 2);

function saved(content) {
  const path = join(scratchFolder(), "match.json");
  writeFileSync(path, content);
  return path;
}

function edited(change, text = GOOD) {
  const record = JSON.parse(text);
  change(record);
  return JSON.stringify(record);
}

test.each([
  ...LEVELS.map((level) => [`version 1 of ${level}`, fixture(level)]),
  ["version 2 of hard", REMEMBERING],
  ["a byte-order mark and CRLF", `\ufeff${GOOD.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${GOOD}`, "utf16le")],
  ["other indentation", JSON.stringify(JSON.parse(GOOD), null, "\t")],
])("a record with %s verifies", async (_, content) => {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await verify(saved(content));
  expect(printed).toHaveBeenLastCalledWith(expect.stringMatching(/^Verified/));
});

test.each([
  [
    /Round 3 differs: the seed/,
    edited(({ rounds }) => Object.assign(rounds[2], { computer: counter(rounds[2].computer) })),
  ],
  [
    /Round 5 differs: its throws/,
    edited(({ rounds }) => Object.assign(rounds[4], { player: counter(rounds[4].player) })),
  ],
  [
    /round 2 is missing or not valid/,
    edited(({ rounds }) => Object.assign(rounds[1], { player: "lizard" })),
  ],
  [/after the end/, edited(({ rounds }) => rounds.push(rounds[0]))],
  [/score differs/, edited(({ rounds }) => rounds.pop())],
  [/does not match the commitment/, edited((record) => Object.assign(record, { seed: "0" }))],
  [/winner or the ending/, edited((record) => Object.assign(record, { winner: null }))],
  [/no version 9 of the random/, edited(({ opponent }) => Object.assign(opponent, { version: 9 }))],
  [/later release/, edited((record) => Object.assign(record, { version: 3 }))],
  [/cut short/, GOOD.slice(0, 400)],
  [/not a Rochambeau match record/, '{"name":"other"}'],
  [/not a Rochambeau match record/, "null"],
  [/UTF-8/, Buffer.from(GOOD, "utf16le")],
  [/empty/, ""],
  [/over 1 MB/, GOOD + " ".repeat(1_000_000)],
])("a bad record is refused with %s", async (reason, content) => {
  await expect(verify(saved(content))).rejects.toThrow(reason);
});

test.each([
  [
    "changed",
    /seed and the memory do not match/,
    ({ memory }) => ({ memory: `${(Number(memory[0]) + 1) % 9}${memory.slice(1)}` }),
  ],
  ["shortened", /seed and the memory do not match/, ({ memory }) => ({ memory: memory.slice(1) })],
  ["emptied", /seed does not match/, () => ({ memory: "" })],
  ["removed", /"memory" is missing/, () => ({ memory: undefined })],
  ["not rounds", /"memory" is missing or not valid/, () => ({ memory: "rock" })],
  ["too long", /"memory" is missing or not valid/, () => ({ memory: "0".repeat(101) })],
  [
    "moved into the seed",
    /"seed"/,
    ({ seed, memory }) => ({ seed: `${seed}:${memory}`, memory: "" }),
  ],
  ["put in a version 1 record", /"memory" is missing or not valid/, () => ({ version: 1 })],
  ["dropped for version 1", /seed does not match/, () => ({ version: 1, memory: undefined })],
  ["given to version 1 of hard", /has none/, () => ({ opponent: { level: "hard", version: 1 } })],
])("a record whose memory is %s is refused", async (_, reason, change) => {
  const content = edited((record) => Object.assign(record, change(record)), REMEMBERING);
  await expect(verify(saved(content))).rejects.toThrow(reason);
});

test("the verdict on a memory says that it was fixed, and not whose it is", async () => {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await verify(saved(REMEMBERING));
  expect(printed.mock.lastCall[0]).toMatch(
    /^Verified.*the seed and the memory.*100 of the player's.*not that it holds your own earlier rounds/s,
  );
});

test("the verdict says what it proves, and what it does not", async () => {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  const rewritten = edited((record) => {
    const [{ computer }] = record.rounds;
    const rounds = [{ player: counter(computer), computer, winner: "player" }];
    Object.assign(record, { format: "point", score: "1-0", winner: "player", rounds });
  });
  await verify(saved(rewritten));
  expect(printed.mock.lastCall[0]).toMatch(
    /computer's throws follow from the seed.*does not prove who played, what the player threw, or who won/s,
  );
});

test("the command's exit code is the verdict", async () => {
  const [good, missing] = [saved(GOOD), "missing.json"].map((path) =>
    runCli(["verify", path], { cwd: scratchFolder() }),
  );
  expect([await good.exited, await missing.exited]).toEqual([0, 1]);
  expect(good.output).toContain(JSON.parse(GOOD).commitment);
  expect(missing.output).toMatch(/cannot be read.*ENOENT/);
});
