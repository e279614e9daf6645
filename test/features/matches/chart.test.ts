import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { chartFor } from "../../../src/features/matches/chart/svg.ts";
import { storyOf } from "../../../src/game/match/story.ts";
import { FORMATS } from "../../../src/game/rules/format.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

async function atSetPoint() {
  const club = await openClub();
  const board = await club.play(club.ann, { format: "set" });
  await club.rally(club.ann, board, `llll${"w".repeat(23)}`);
  return { ...club, board };
}

test("a set ends with its result at once, and its chart after", async () => {
  const { ann, board, rally, click, cost } = await atSetPoint();
  const seen = board.snapshot();
  const [answer, edit, ...more] = await cost(() => rally(ann, board, "w"));
  expect(JSON.stringify(answer.body)).toMatch(
    /Ann wins.*Turning point: 0-1, Love-all in round 5.*Longest run: 24 points/,
  );
  expect([answer.files, edit.method, more]).toEqual([[], "PATCH", []]);

  const [{ bytes, url }] = board.attachments;
  expect(board.embeds[0].image.url).toBe(url);
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  const pixels = inflateSync(bytes.subarray(bytes.indexOf("IDAT") + 4));
  expect(pixels).toHaveLength((4 * bytes.readUInt32BE(16) + 1) * bytes.readUInt32BE(20));
  expect(new Set(pixels).size).toBeGreaterThan(100);

  await click(ann, seen, "Rock");
  expect(board.attachments).toHaveLength(1);
});

test.each([403, 413])("a chart refused with %i leaves the result", async (status) => {
  const { ann, board, discord, rps, throwTo } = await atSetPoint();
  discord.latency = ({ files }) =>
    void (files.length > 0 && discord.failNext({ method: "PATCH", status }));
  await rps(ann, "move", { choice: throwTo("win", board) });
  expect(textOf(board)).toMatch(/Ann wins\W+6-1/);
  expect([board.attachments, board.embeds[0].image]).toEqual([[], undefined]);
});

test("a single game has no chart", async () => {
  const { ann, bob, beat } = await openClub();
  expect((await beat(ann, bob)).attachments).toEqual([]);
  expect((await beat(ann, bob, { format: "fast4" })).attachments).toHaveLength(1);
});

test("the chart gives each set with the winner's games first", () => {
  // Paper over rock takes two games for the first side, and rock under paper six for the second.
  const story = storyOf(FORMATS.set, "3".repeat(8) + "1".repeat(24));
  const { sets, chances } = chartFor(1, story);
  expect([sets[0].games, chances.at(-1)]).toEqual([[6, 2], 1]);
});
