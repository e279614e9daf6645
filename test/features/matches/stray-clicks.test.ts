import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, matchIdOf, roundOf, textOf } from "../../support/messages.ts";

test("bystanders, unknown buttons and commands with no match are refused in private", async () => {
  const { ann, bob, play, click, rps, refuses } = await openClub();
  const board = await play(ann);
  await refuses(() => click(bob, board, "Rock"), /someone else's match/);
  await refuses(() => click(bob, board, "Resign"), /someone else's match/);
  await refuses(() => rps(bob, "move", { choice: "rock" }), /no match/);
  await refuses(() => rps(bob, "resign"), /no match/);
  for (const customId of ["rps:constructor", `rps:throw:${matchIdOf(board)}:1:lizard`]) {
    await refuses(() => click(ann, board, { customId }), /don't know that button/);
  }
});

test("a double click plays one round, and a click after the end plays none", async () => {
  const { ann, play, click, rally, store } = await openClub();
  const board = await play(ann, { format: "tiebreak" });
  const seen = board.snapshot();
  await Promise.all([click(ann, seen, "Rock"), click(ann, seen, "Paper")]);
  await click(ann, seen, "Scissors");
  expect(roundOf(board)).toBe(2);

  while (!isOver(board)) await rally(ann, board, "w");
  const state = () => [store.all("match")[0].rounds, store.all("career"), textOf(board)];
  const before = state();
  await click(ann, seen, "Rock");
  expect(state()).toEqual(before);
});

test("a replayed command or click is not a second throw", async () => {
  const { ann, discord, play, click, rps, bot } = await openClub({ tolerate: [40060] });
  const board = await play(ann);
  const exchanges = [
    await rps(ann, "move", { choice: "rock" }),
    await click(ann, board, "Rock"),
    await rps(ann, "move", { choice: "rock" }),
  ];
  for (const exchange of exchanges) await discord.replay(exchange);
  await bot.idle();
  expect(textOf(await rps(ann, "score"))).toContain("Round 4");
});

test("once its token has expired, a board is edited through the channel", async () => {
  const { ann, discord, play, rps, wait, cost } = await openClub();
  const board = await play(ann);
  const move = () => rps(ann, "move", { choice: "rock" });
  await wait(16 * MINUTE);
  expect((await cost(move))[1].path).toBe(`/channels/${board.channelId}/messages/${board.id}`);
  await wait(2 * HOUR);
  discord.failNext({ method: "PATCH", status: 429, code: 30046, retryAfter: 6 });
  await move();
  expect(roundOf(board)).toBe(2);
  expect(textOf(await rps(ann, "score"))).toContain("Round 3");
});

test("a board out of reach is left for the next click", async () => {
  const { ann, bob, discord, play, rps, wait, cost, click } = await openClub();
  const group = discord.groupDm([ann, bob]);
  const board = await play(ann, {}, group);
  await wait(16 * MINUTE);
  expect(await cost(() => rps(ann, "move", { choice: "rock" }, group))).toHaveLength(1);
  await click(ann, board, "Rock");
  expect(roundOf(board)).toBe(2);
});

test.each([
  ["a deleted board", ({ discord }, board) => discord.deleteMessage(board)],
  [
    "a lost permission",
    ({ discord }) => discord.failNext({ method: "PATCH", status: 403, times: 9 }),
  ],
])("%s costs one failed edit and no throw", async (_, mishap) => {
  const club = await openClub({ tolerate: [10008] });
  const { ann, play, rps, cost } = club;
  mishap(club, await play(ann));
  const requests = await cost(async () => {
    for (let n = 0; n < 3; n++) await rps(ann, "move", { choice: "rock" });
  });
  expect(requests.filter(({ method }) => method === "PATCH")).toHaveLength(1);
  expect(roundOf(await play(ann))).toBe(4);
});
