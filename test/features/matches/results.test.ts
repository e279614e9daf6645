import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { buttonsOf, labelsOf, textOf } from "../../support/messages.ts";

const games = (outcomes) => [...outcomes].map((each) => each.repeat(4)).join("");

test("with embeds off, a board still gives the call, and then the winner's figures first", async () => {
  const { ann, play, rally } = await openClub();
  const board = await play(ann, { format: "fast4" });
  await rally(ann, board, `${games("w")}l`);
  expect(board.content).toMatch(/Love-15.*1-0/);
  await rally(ann, board, `lll${games("lll")}`);
  expect(board.content).toMatch(/Computer wins\W+4-1/);
});

test("a finished board has only buttons that work", async () => {
  const { ann, bob, play, rally, beat, click } = await openClub();
  const solo = await play(ann, { format: "point", level: "random" });
  await rally(ann, solo, "w");
  const duel = await beat(ann, bob, { format: "point" });
  expect([solo, duel].map(labelsOf)).toEqual([["Rematch", "Match record"], ["Rematch"]]);
  expect([solo, duel].flatMap(buttonsOf).filter(({ disabled }) => disabled)).toEqual([]);

  const { message } = await click(ann, solo, "Match record");
  expect(message.content).toContain(`npm run verify -- ${message.attachments[0].filename}`);
  expect(textOf(await click(ann, solo, "Rematch"))).toContain("Choose your throw");
  expect(labelsOf((await click(ann, duel, "Rematch")).message)).toContain("Accept");
});

test("a point saved is news, and a win from far behind is a comeback", async () => {
  const { ann, play, rally } = await openClub();
  const board = await play(ann, { format: "game" });
  await rally(ann, board, "wlll");
  expect(textOf(board)).not.toContain("saved");
  await rally(ann, board, "w");
  expect(textOf(board)).toContain("Game point saved!");
  await rally(ann, board, "t");
  expect(textOf(board)).not.toContain("saved");
  await rally(ann, board, "www");
  expect(textOf(board)).toMatch(/Ann wins.*comeback from 15-40/s);
});

test.each([
  ["wwwlllll", "Love-40"],
  ["wwllll", undefined],
])(
  "the computer's win after %s is a comeback from %s, as it saw the score",
  async (rounds, from) => {
    const { ann, play, rally } = await openClub();
    const board = await play(ann, { format: "game" });
    await rally(ann, board, rounds);
    expect(textOf(board)).toContain("Computer wins");
    expect(textOf(board).match(/comeback from ([\w-]+)/)?.[1]).toBe(from);
  },
);

test("the turning point has its points, and the chart its alt text", async () => {
  const { member, play, rally } = await openClub();
  const user = member("star", { nick: "*Ann*" });
  const board = await play(user, { format: "fast4" });
  await rally(user, board, `${games("w")}ww${games("llll")}`);
  expect(textOf(board)).toMatch(/Turning point: 0-1, Love-30 in round \d/);
  expect(board.attachments[0].description).toMatch(/chance that Computer wins.* and 100%/);
  expect(textOf(board)).toContain("The chance of a win for Computer");

  const won = await play(user, { format: "fast4" });
  await rally(user, won, games("wwww"));
  expect(won.attachments[0].description).toMatch(/chance that \*Ann\* wins.* and 100%/);
});

test("a record against the bot itself sums its levels, and each record says what it counts", async () => {
  const { ann, bob, discord, play, rally, beat, rps } = await openClub();
  await rally(ann, await play(ann, { format: "point", level: "easy" }), "w");
  await rally(ann, await play(ann, { format: "point", level: "hard" }), "w");
  await rally(ann, await play(ann, { format: "point", level: "hard" }), "l");
  await beat(ann, bob);
  await beat(ann, bob, { rated: false });
  const stats = textOf(await rps(ann, "stats", { against: discord.bot }));
  expect(stats).toMatch(/Against Computer\W+2 won, 1 lost/);
  expect(stats).toMatch(/This server.*Rated duels: 1 won.*All time.*Duels: 2 won.*rated or not/s);
  expect(textOf(await rps(ann, "standings"))).toContain("Rated duels in this server and season");
});

test("a duel that is cut short shows points won, as a played one does", async () => {
  const { ann, bob, duel, point, click, wait } = await openClub();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  await wait(10 * 60_000);
  expect(textOf(board)).toMatch(/` +1 ` \*\*Ann.*` +0 ` Bob.*ran out of time/s);
});
