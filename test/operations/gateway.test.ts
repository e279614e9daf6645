import { expect, test, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openArena } from "../support/arena.ts";
import { isOver, roundOf, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each([4000, 1006])(
  "a click during a drop with code %i is played once, on resuming",
  async (code) => {
    const { ann, discord, play, click } = await openArena();
    const board = await play(ann);
    discord.dropConnections(code);
    await click(ann, board, "Rock");
    expect(roundOf(board)).toBe(2);
    expect(discord.sessionStartLimit.remaining).toBe(999);
  },
);

test("time is not called while the gateway is down, and the clock restarts after", async () => {
  const { ann, bob, discord, logs, duel, point, click, wait, rps } = await openArena();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  discord.dropConnections();
  await vi.waitFor(() => expect(logs.join()).toContain("disconnected"), { interval: 5 });
  await wait(2 * MINUTE);
  await discord.connected();
  await rps(bob, "help");
  await wait(SECOND);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("Bob ran out of time");
});

test.each([
  [200, /Waiting 8 min/],
  [5, /Waiting 1440 min/],
])("with %i logins left, the bot waits instead of spending one", async (remaining, message) => {
  const { discord } = await openArena({ start: false });
  discord.sessionStartLimit.remaining = remaining;
  await runCli(["start"], { cwd: scratchFolder(), env: settingsFor(discord) }).says(message);
  await discord.quiet(200);
  expect(discord.sessionStartLimit.remaining).toBe(remaining);
});

test("a bot that keeps losing its session stops before the logins run out", async () => {
  const { discord, bot } = await openArena();
  discord.sessionStartLimit.remaining = 100;
  discord.dropConnections(4009);
  expect((await bot.failed).message).toContain("only 99");
});

test("an empty SHARD_COUNT in the real environment means automatic", async () => {
  const { discord } = await openArena({ start: false, shards: 2 });
  const bot = runCli(["start"], {
    cwd: scratchFolder(),
    env: { ...settingsFor(discord), SHARD_COUNT: "" },
  });
  await bot.says(/Ready/);
  expect(discord.sessionStartLimit.remaining).toBe(998);
});

test("a command that expired during a drop is not played on resuming", async () => {
  const { ann, discord, channel, clock, play, rps } = await openArena();
  await play(ann);
  discord.dropConnections();
  discord.command(ann, channel, "rps move", { choice: "rock" });
  await clock.advance(10 * SECOND);
  await discord.connected();
  expect(textOf(await rps(ann, "score"))).toContain("Round 1 ");
});
