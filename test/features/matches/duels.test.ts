import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../../../src/game/rules/format.ts";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { LABELS, openClub } from "../../support/club.ts";
import { isOver, publicMessages, roundOf, textOf } from "../../support/messages.ts";

test("what the rival can see is the same whatever was thrown", async () => {
  const { ann, bob, duel, click, rps, cost, privacy, logs } = await openClub({
    env: { LOG_LEVEL: "trace" },
  });
  const seen = new Set();
  for (const label of Object.values(LABELS)) {
    const board = await duel(ann, bob, { rated: false });
    const id = board.components[0].components[0].custom_id.split(":")[2];
    const requests = await cost(async () => {
      await click(ann, board, label);
      await rps(bob, "score", { player: ann });
      await rps(bob, "stats", { player: ann });
    });
    expect(textOf(board)).toContain("Ann has thrown.");
    seen.add(JSON.stringify(requests.map(({ body }) => body)).replaceAll(id, "ID"));
    expect(String((await privacy(bob, "Export")).message.attachments[0].bytes)).not.toMatch(
      /"(rock|paper|scissors)"[^:]/,
    );
    await click(ann, (await rps(ann, "resign")).message, "Confirm");
  }
  expect(seen.size).toBe(1);
  expect(logs.join()).not.toMatch(/rock|paper|scissors/i);
});

test("the first throw stands, a round costs two requests, and the board keeps its height", async () => {
  const { ann, bob, duel, click, point, cost } = await openClub();
  const board = await duel(ann, bob);
  const height = () => textOf(board).split("\n").length;
  const first = height();
  expect(await cost(() => point(board, ann, bob))).toHaveLength(2);
  await click(ann, board, "Rock");
  await click(ann, board, "Scissors");
  expect(height()).toBe(first);
  await click(bob, board, "Paper");
  expect(textOf(board)).toContain("15-all");
  expect(height()).toBe(first);
});

test("two clicks in the same instant both count", async () => {
  const { ann, bob, duel, click } = await openClub();
  const board = await duel(ann, bob);
  for (let round = 1; round <= 4; round++) {
    expect(roundOf(board)).toBe(round);
    await Promise.all([click(ann, board, "Rock"), click(bob, board, "Paper")]);
  }
  expect(textOf(board)).toMatch(/Bob wins\W+4-0/);
});

test("every format can be duelled", async () => {
  const { ann, bob, beat } = await openClub();
  for (const format of FORMAT_NAMES)
    expect(textOf(await beat(ann, bob, { format }))).toContain("Ann wins");
});

test("commands mean the duel where it is live, and the solo match elsewhere", async () => {
  const { ann, bob, discord, channel, play, duel, rps, bot } = await openClub({
    tolerate: [40060],
  });
  const dm = discord.botDm(ann);
  const solo = await play(ann, {}, dm);
  const board = await duel(ann, bob, { format: "point" });
  await rps(ann, "move", { choice: "rock" }, dm);
  await rps(bob, "move", { choice: "rock" });
  const last = await rps(ann, "move", { choice: "paper" });
  expect(textOf(board)).toContain("Ann wins");
  expect(publicMessages(channel)).toEqual([board]);

  await discord.replay(last);
  await bot.idle();
  expect(roundOf(solo)).toBe(2);
});

test("a board posted out of the rival's sight leaves their copy live", async () => {
  const { ann, bob, guild, duel, play, click, point, cost } = await openClub();
  const hidden = guild.addChannel({ name: "hidden" });
  hidden.hideFrom(bob);
  const old = await duel(ann, bob);
  await click(bob, old, "Rock");
  await play(ann, {}, hidden);
  const fresh = await play(ann, {}, hidden);
  await click(ann, fresh, "Paper");
  await click(ann, fresh, "Paper");
  expect(textOf(old)).toMatch(/15-Love.*Deadline for Bob/s);
  await click(bob, old, "Rock");
  expect(textOf(fresh)).toContain("30-Love");

  await click(ann, old, "Paper");
  await click(bob, old, "Rock");
  expect(await cost(() => point(old, bob, ann))).toHaveLength(2);
});

test("a repost that Discord refuses leaves the working board in place", async () => {
  const { ann, bob, discord, channel, duel, rps, idle } = await openClub();
  const board = await duel(ann, bob);
  discord.failNext({ path: /callback/, status: 400, code: 200000 });
  discord.command(ann, channel, "rps play");
  await discord.quiet(100);
  await idle();
  await rps(ann, "move", { choice: "rock" });
  expect(textOf(board)).toContain("Ann has thrown");
});

test("calling a duel off asks again if a round has been played since", async () => {
  const { ann, bob, duel, click, point, rps } = await openClub();
  const board = await duel(ann, bob);
  const question = (await rps(ann, "resign")).message;
  await point(board, bob, ann);
  const again = (await click(ann, question, "Confirm")).message;
  expect([isOver(board), again.content]).toEqual([false, expect.stringContaining("a loss")]);
});

test("a blip early in an idle hour does not prolong it", async () => {
  const { ann, bob, duel, wait, restart } = await openClub();
  const board = await duel(ann, bob);
  await restart(MINUTE);
  await wait(59 * MINUTE);
  expect(isOver(board)).toBe(true);
});

test("from the second round, whoever does not answer in time loses", async () => {
  const { ann, bob, clock, duel, click, wait, admin } = await openClub();
  await admin("settings", { clock: 30 });
  const board = await duel(ann, bob);
  await click(ann, board, "Rock");
  await click(bob, board, "Paper");
  await click(ann, board, "Rock");
  expect(textOf(board)).toContain(`<t:${clock.now() / SECOND + 30}:R>`);
  await wait(29 * SECOND);
  expect(isOver(board)).toBe(false);
  await wait(SECOND);
  expect(textOf(board)).toMatch(/Ann wins.*Bob ran out of time/s);
});

test("when both walk away, the duel lapses unrated", async () => {
  const { ann, bob, duel, point, wait, store } = await openClub();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await wait(HOUR);
  expect(textOf(board)).toContain("No result");
  expect(store.all("standing")).toEqual([]);
  expect(isOver(await duel(ann, bob))).toBe(false);
});

test.each([10 * MINUTE, 55 * MINUTE])(
  "%i ms of downtime at game point costs nobody the match",
  async (downtime) => {
    const { ann, bob, duel, point, click, wait, restart } = await openClub();
    const board = await duel(ann, bob);
    for (let n = 0; n < 3; n++) await point(board, ann, bob);
    await click(ann, board, "Rock");
    await restart(downtime);
    await wait(SECOND);
    await wait(59 * SECOND);
    expect(textOf(board)).toContain("Ann has thrown.");
    await click(bob, board, "Paper");
    expect(textOf(board)).toContain("40-15");
  },
);

test("a clock that ran while the store was failing is restarted", async () => {
  const { ann, bob, duel, point, click, wait, store } = await openClub();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  store.query("ALTER TABLE keyv RENAME TO away");
  await wait(30 * SECOND);
  expect(textOf(await click(bob, board, "Rock"))).toMatch(/storage/);
  store.query("ALTER TABLE away RENAME TO keyv");
  await wait(30 * SECOND);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("Bob ran out of time");
});

test.each([
  ["a deleted board", ({ discord }, board) => discord.deleteMessage(board)],
  ["a deleted channel", ({ channel }) => channel.delete()],
  [
    "a lost permission",
    ({ discord }) => discord.failNext({ method: "PATCH", status: 403, times: 99 }),
  ],
])("%s leaves no duel stuck, and is not retried for ever", async (mishap, ruin) => {
  const club = await openClub({ tolerate: [10003, 10008] });
  const { ann, bob, guild, duel, point, click, wait, rps, cost, admin } = club;
  await admin("settings", { clock: 600 });
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  ruin(club, board);
  for (let n = 0; n < 5; n++) await wait(16 * MINUTE);
  expect(await cost(() => wait(16 * MINUTE))).toEqual([]);
  expect(textOf(await rps(bob, "score", {}, guild.addChannel({ name: "other" })))).toContain(
    mishap === "a deleted channel" ? "no match to show" : "Ann wins",
  );
});

test("a duel in a group chat is played, and unrated", async () => {
  const { ann, bob, discord, beat } = await openClub();
  expect(textOf(await beat(ann, bob, {}, discord.groupDm([ann, bob])))).toMatch(
    /Ann wins.*Unrated: not in a server/s,
  );
});
