import { expect, test } from "vitest";
import { scorePoints, tennisFormat } from "../../../src/index.ts";
import { outsideData } from "../../support/outside-data.ts";

const data = outsideData("tennis.jsonl");

test.skipIf(!data)("1,510 professional matches score as recorded", () => {
  const matches = data
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(matches).toHaveLength(1510);
  for (const { id, setsToWin, tiebreak, points, sets, winner } of matches) {
    const result = scorePoints(tennisFormat({ setsToWin, tiebreak }), [...points].map(Number));
    expect(result, id).toEqual({ sets, winner, call: { kind: "over" } });
  }
});
