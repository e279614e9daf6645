import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { isOver, roundOf, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each([4000, 1006])(
  "a click during a drop with code %i is played once, on resuming",
  async (code) => {
    const { ann, discord, play, click } = await openClub();
    const board = await play(ann);
    discord.dropConnections(code);
    await click(ann, board, "Rock");
    expect(roundOf(board)).toBe(2);
    expect(discord.sessionStartLimit.remaining).toBe(999);
  },
);

test("time is not called while the gateway is down, and whoever was kept out is called after", async () => {
  const { ann, bob, discord, channel, logs, duel, point, click, wait, rps } = await openClub();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  discord.dropConnections();
  await vi.waitFor(() => expect(logs.join()).toContain("disconnected"), { interval: 5 });
  await wait(2 * MINUTE);
  await discord.connected();
  await rps(bob, "help");
  await wait(SECOND);
  expect(channel.messages.at(-1).pinged).toEqual([bob.id]);
  await wait(4 * MINUTE);
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  expect(textOf(board)).toContain("Bob ran out of time");
});

test.each([
  [200, /Waiting 8 min/],
  [5, /Waiting 1440 min/],
])("with %i logins left, the bot waits instead of spending one", async (remaining, message) => {
  const { discord } = await openClub({ start: false });
  discord.sessionStartLimit.remaining = remaining;
  await runCli(["start"], { cwd: scratchFolder(), env: settingsFor(discord) }).says(message);
  await discord.quiet(200);
  expect(discord.sessionStartLimit.remaining).toBe(remaining);
});

test("a bot that keeps losing its session stops before the logins run out", async () => {
  const { discord, bot } = await openClub();
  discord.sessionStartLimit.remaining = 100;
  discord.dropConnections(4009);
  expect((await bot.failed).message).toContain("only 99");
});

test("an empty SHARD_COUNT in the real environment means automatic", async () => {
  const { discord } = await openClub({ start: false, shards: 2 });
  const bot = runCli(["start"], {
    cwd: scratchFolder(),
    env: { ...settingsFor(discord), SHARD_COUNT: "" },
  });
  await bot.says(/Ready/);
  expect(discord.sessionStartLimit.remaining).toBe(998);
});

test("a command that expired during a drop is not played on resuming", async () => {
  const { ann, discord, channel, clock, play, rps } = await openClub();
  await play(ann);
  discord.dropConnections();
  discord.command(ann, channel, "rps move", { choice: "rock" });
  await clock.advance(10 * SECOND);
  await discord.connected();
  expect(textOf(await rps(ann, "score"))).toContain("Round 1 ");
});

test.each([
  [4004, /rejected DISCORD_TOKEN/],
  [4011, /4011.*SHARD_COUNT/],
  [4014, /4014.*Upgrade/],
])("a close with code %i stops the bot, and says why", async (code, message) => {
  const { discord, bot } = await openClub();
  discord.dropConnections(code);
  expect((await bot.failed).message).toMatch(message);
});

test("a bot stopped between two attempts does not connect again", async () => {
  const { discord, bot, logs } = await openClub();
  discord.dropConnections();
  await vi.waitFor(() => expect(logs.join()).toContain("disconnected"), { interval: 5 });
  await bot.stop();
  expect(await Promise.race([discord.connected(), sleep(800, "still away")])).toBe("still away");
});

test("a start that fails while another shard is in its handshake ends the process", async () => {
  const { discord } = await openClub();
  const sockets = new WebSocketServer({ noServer: true });
  let attempts = 0;
  // It passes on the API's answers, with itself as the gateway.
  const gateway = createServer(async ({ url, headers: { authorization, host } }, response) => {
    const answer = await fetch(discord.origin + url, { headers: { authorization } });
    response.setHeader("content-type", "application/json");
    response.end((await answer.text()).replace(/ws:[^"]+/, `ws://${host}`));
  });
  gateway.on("upgrade", async (request, socket, head) => {
    if (++attempts === 1)
      return sockets.handleUpgrade(request, socket, head, (client) => client.close(4011));
    await sleep(200);
    sockets.handleUpgrade(request, socket, head, (client) =>
      client.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } })),
    );
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void gateway.close());

  const api = `http://127.0.0.1:${gateway.address().port}/api`;
  const env = { ...settingsFor(discord), DISCORD_API_URL: api, SHARD_COUNT: "2" };
  const bot = runCli(["start"], { cwd: scratchFolder(), env });
  expect([await bot.exited, attempts]).toEqual([1, 2]);
  expect(bot.output).toContain("code 4011");
});
