import { expect, test } from "vitest";
import { MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { labelsOf, publicMessages, roundOf, textOf } from "../../support/messages.ts";

test("a reposted board retires the old one, where a click still counts or says why not", async () => {
  const { ann, channel, play, click } = await openClub();
  const old = await play(ann);
  const seen = old.snapshot();
  const board = await play(ann);
  expect([textOf(old), old.components]).toEqual([expect.stringContaining(`/${board.id}`), []]);

  await click(ann, seen, "Rock");
  expect([roundOf(board), old.components]).toEqual([2, []]);
  await click(ann, seen, "Rock");
  expect([roundOf(board), old.components]).toEqual([2, []]);
  expect(channel.messages.at(-1)).toMatchObject({
    ephemeralFor: ann,
    content: expect.stringContaining("round 1, which is over"),
  });
});

test("a match that was made private never shows on its old public board", async () => {
  const { ann, discord, play, click, rally } = await openClub({ tolerate: [10008] });
  const old = await play(ann);
  const seen = old.snapshot();
  const board = await play(ann, { private: true });
  await click(ann, seen, "Rock");
  expect(roundOf(board)).toBe(2);
  await rally(ann, board, "w");
  discord.deleteMessage(board);
  for (const _ of [1, 2])
    await click(ann, seen, {
      customId: seen.components[0].components[0].custom_id.replace(":1:", ":3:"),
    });
  expect([old.embeds, old.components, old.content.includes(board.id)]).toEqual([[], [], false]);
});

test("a link to the new board does not lead out of the server", async () => {
  const { ann, discord, play } = await openClub();
  const old = await play(ann);
  await play(ann, {}, discord.botDm(ann));
  expect(textOf(old)).toContain("no longer updated");
});

test("a duellist's copy retires once neither player uses it", async () => {
  const { ann, bob, duel, play, click } = await openClub();
  const old = await duel(ann, bob);
  const board = await play(ann);
  expect(labelsOf(old)).toContain("Rock");
  await click(bob, board, "Rock");
  expect(textOf(old)).toContain(`/${board.id}`);
});

test("a repost that Discord refuses leaves a solo board current", async () => {
  const { ann, discord, channel, play, rps, unanswered } = await openClub();
  const board = await play(ann);
  discord.failNext({ path: /callback/, status: 400, code: 200000 });
  await unanswered(discord.command(ann, channel, "rps play"));
  await rps(ann, "move", { choice: "rock" });
  expect(roundOf(board)).toBe(2);
});

test("a match that ends by /rps move has its chart, record and rematch in the last reply", async () => {
  const { ann, channel, play, rally, rps, click, throwTo } = await openClub();
  const board = await play(ann, { format: "fast4" });
  await rally(ann, board, "w".repeat(15));
  const { message } = await rps(ann, "move", { choice: throwTo("win", board) });
  for (const copy of [board, message]) {
    expect(labelsOf(copy)).toEqual(expect.arrayContaining(["Rematch", "Match record"]));
    expect(copy.attachments).toHaveLength(1);
  }
  const again = (await click(ann, message, "Rematch")).message;
  expect(publicMessages(channel)).toEqual([board, again]);
});

test("a challenge is brought back by its command, without a second ping", async () => {
  const { ann, bob, play, click, wait } = await openClub();
  const first = await play(ann, { opponent: bob, stakes: "lunch" });
  await wait(MINUTE);
  const again = await play(ann, { opponent: bob });
  expect([again.pinged, first.components]).toEqual([[], []]);
  await click(bob, again, "Accept");
  expect(textOf(again)).toMatch(/Love-all.*lunch/s);
});

test("an earlier offer to resume does not make a private match public", async () => {
  const { ann, play, rally, click } = await openClub();
  await rally(ann, await play(ann, { format: "match", level: "random" }), "w");
  const offer = await play(ann, { format: "game" });
  await play(ann, { private: true });
  expect((await click(ann, offer, "Resume")).message.ephemeralFor).toBe(ann);
});

test("a board in a group chat keeps its language, whoever clicks", async () => {
  const { ann, discord, duel, point } = await openClub();
  const dirk = discord.addUser({ name: "Dirk", locale: "de" });
  const board = await duel(ann, dirk, {}, discord.groupDm([ann, dirk]));
  await point(board, ann, dirk);
  expect(textOf(board)).toContain("Round 2");
});
