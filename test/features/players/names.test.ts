import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

test.each([
  ["@everyone", "\\@everyone"],
  ["<@&123456789012345678>", "\\<\\@&123456789012345678\\>"],
  ["`a`**b**||c||", "\\`a\\`\\*\\*b\\*\\*\\|\\|c\\|\\|"],
  ["[x](https://example.com)", "\\[x\\]\\(https\\:\\/\\/example.com\\)"],
  ["-# small", "\\-\\# small"],
  ["1. first", "1\\. first"],
  ["\u202eשלום", "\u2068שלום\u2069"],
  ["勝".repeat(32), `${"勝".repeat(15)}…`],
])("the nickname %s stays text", async (nick, shown) => {
  const { ann, member, play, rally } = await openClub();
  const user = member("plain", { nick });
  const [board, ordinary] = [
    await play(user, { format: "point" }),
    await play(ann, { format: "point" }),
  ];
  await rally(user, board, "w");
  await rally(ann, ordinary, "w");
  expect(board.content).toBe(ordinary.content.replace("Ann", shown));
  expect(textOf(board).split("\n")).toHaveLength(textOf(ordinary).split("\n").length);
  expect(board.embeds[0].fields ?? []).toEqual([]);
  expect(board.pinged).toEqual([]);
});

test("without colour or emoji, words give the throws, the point and the score", async () => {
  const { ann, play, rally, throwTo } = await openClub();
  const board = await play(ann);
  const [mine, theirs] = [throwTo("win", board), throwTo("tie", board)];
  await rally(ann, board, "w");
  const words = textOf(board).replace(/[^\x20-\x7e\n]/g, "");
  expect(words).toMatch(new RegExp(`15-Love.*${mine} \\w+ ${theirs}\\W+Point to Ann`, "is"));
});
