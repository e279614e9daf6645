import { describe, expect, test } from "vitest";
import { FORMAT_NAMES, tennisFormat } from "../../../src/game/rules/format.ts";
import { scorePoints } from "../../../src/game/rules/score-points.ts";

const points = (text) => [...text].map(Number);
const games = (winners) => [...winners].map((side) => side.repeat(4)).join("");
const level = (count) => games("01".repeat(count));
const loveSet = (side) => games(side.repeat(6));
const twoSetsAll = (loveSet("0") + loveSet("1")).repeat(2);
const written = (sets) => sets.map((set) => set.join("-")).join(" ");

describe("a match ends on its last point and no sooner", () => {
  const endings = [
    ["round", "1", "0-1", 1],
    ["point", "0", "1-0", 0],
    ["two-of-three", "00", "1-0", 0],
    ["two-of-three", "011", "0-1", 1],
    ["game", "0000", "1-0", 0],
    ["game", "0001110111", "0-1", 1],
    ["tiebreak", "11111" + "0000000", "1-0", 0],
    ["tiebreak", `${"01".repeat(9)}11`, "0-1", 1],
    ["fast4", "0001110".repeat(4), "4-0", 0],
    ["fast4", level(2) + games("11"), "2-4", 1],
    ["fast4", `${level(3)}${"01".repeat(4)}1`, "3-4", 1],
    ["set", level(4) + games("00"), "6-4", 0],
    ["set", level(5) + games("11"), "5-7", 1],
    ["set", level(20) + games("00"), "22-20", 0],
    ["match", loveSet("1").repeat(2), "0-6 0-6", 1],
    ["match", level(6) + games("00") + loveSet("1") + loveSet("0"), "8-6 0-6 6-0", 0],
    ["tour", `${level(6)}0000000${loveSet("1")}${level(6)}${"01".repeat(6)}11`, "7-6 0-6 6-7", 1],
    ["slam", `${level(6)}0000000`.repeat(3), "7-6 7-6 7-6", 0],
    ["slam", twoSetsAll + level(6) + "1".repeat(10), "6-0 0-6 6-0 0-6 6-7", 1],
    ["slam", `${twoSetsAll}${level(6)}${"01".repeat(9)}00`, "6-0 0-6 6-0 0-6 7-6", 0],
  ].map(([format, text, sets, winner]) => ({ format, winners: points(text), sets, winner }));

  test.each(endings)("$format, $sets", ({ format, winners, sets, winner }) => {
    const result = scorePoints(format, winners);
    expect(written(result.sets)).toBe(sets);
    expect(result).toMatchObject({ winner, call: { kind: "over" } });
    expect(scorePoints(format, winners.slice(0, -1)).winner).toBeNull();
    expect(() => scorePoints(format, [...winners, 0])).toThrow("after the match had ended");
  });

  test("the table covers every format", () => {
    expect(new Set(endings.map(({ format }) => format))).toEqual(new Set(FORMAT_NAMES));
  });
});

test.each([
  ["game", "", { kind: "points", points: [0, 0] }],
  ["game", "001", { kind: "points", points: [30, 15] }],
  ["game", "111", { kind: "points", points: [0, 40] }],
  ["game", "000111", { kind: "deuce" }],
  ["game", "0001111", { kind: "advantage", side: 1 }],
  ["game", "00011110", { kind: "deuce" }],
  ["two-of-three", "01", { kind: "count", points: [1, 1], tiebreak: false }],
  ["fast4", `${level(3)}0`, { kind: "count", points: [1, 0], tiebreak: true }],
  ["match", `${level(6)}0`, { kind: "points", points: [15, 0] }],
  ["tour", `${level(6)}0`, { kind: "count", points: [1, 0], tiebreak: true }],
])("call %#, in %s", (format, text, call) => {
  expect(scorePoints(format, points(text)).call).toEqual(call);
});

test.each([
  ["never", "points", "points"],
  ["always", "count", "count"],
  ["not-final", "count", "points"],
])("tiebreak %s: 6-6 is called in %s, and in the final set in %s", (tiebreak, early, final) => {
  const format = tennisFormat({ setsToWin: 3, tiebreak });
  expect(scorePoints(format, points(level(6))).call.kind).toBe(early);
  expect(scorePoints(format, points(twoSetsAll + level(6))).call.kind).toBe(final);
});

test("a set is listed from its first point", () => {
  expect(scorePoints("match", []).sets).toEqual([]);
  expect(written(scorePoints("match", points(loveSet("0"))).sets)).toBe("6-0");
  expect(written(scorePoints("match", points(`${loveSet("0")}1`)).sets)).toBe("6-0 0-0");
});
