import { once } from "node:events";
import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { isOver, matchIdOf, roundOf, textOf } from "../support/messages.ts";
import { seededRandom } from "../support/random.ts";

test("an answer that lands after a newer one is repaired", async () => {
  const { ann, bob, discord, duel, click } = await openClub();
  const board = await duel(ann, bob);
  discord.latency = ({ body }) => ({
    before: JSON.stringify(body).includes("has thrown") ? 150 : 0,
  });
  await Promise.all([click(ann, board, "Paper"), click(bob, board, "Rock")]);
  expect(textOf(board)).toMatch(/15-Love.*Waiting for both/s);
});

test("ten duels at full speed settle on their newest state, with no backlog", async () => {
  const { discord, member, duel, bot, store } = await openClub();
  const ROUNDS = 30;
  const { below, pick } = seededRandom(7);
  const duels = [];
  for (let n = 0; n < 10; n++) {
    const players = [member(`A${n}`), member(`B${n}`)];
    duels.push({ players, board: await duel(...players, { format: "slam" }) });
  }
  discord.setMaxListeners(0);
  discord.latency = () => ({ before: below(25), after: below(25) });
  const before = discord.requests.length;

  // Each player throws as soon as the board shows a new round, and never clicks to unstick it.
  const playOn = async (user, board) => {
    const clicks = [];
    for (let round = 1; round <= ROUNDS; round++) {
      while (roundOf(board) < round) await once(discord, "messageUpdate");
      clicks.push(discord.click(user, board, pick(["Rock", "Paper", "Scissors"])));
    }
    await Promise.all(clicks);
  };
  await Promise.all(
    duels.flatMap(({ players, board }) => players.map((user) => playOn(user, board))),
  );
  const atLastAnswer = discord.requests.length;
  await bot.idle();

  for (const { board } of duels) {
    expect(store.get(`match:${matchIdOf(board)}`).rounds).toHaveLength(ROUNDS);
    expect([roundOf(board), isOver(board)]).toEqual([ROUNDS + 1, false]);
    expect(textOf(board)).toContain("Waiting for both");
  }
  expect(discord.requests.length - atLastAnswer).toBeLessThanOrEqual(2 * duels.length);
  expect(discord.requests.length - before).toBeLessThanOrEqual(3 * ROUNDS * duels.length);
});
