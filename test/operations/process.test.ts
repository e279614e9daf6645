import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { readRounds } from "../../src/game/match/rounds.ts";
import { roundWinner } from "../../src/game/rules/move.ts";
import { scorePoints } from "../../src/game/rules/score-points.ts";
import { isOver, matchIdOf, roundOf, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { rawStore } from "../support/raw-store.ts";
import { scratchFolder } from "../support/scratch.ts";

async function setUp() {
  const cwd = scratchFolder();
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const ann = discord.addUser({ name: "Ann" });
  const run = (env = {}) => runCli(["start"], { cwd, env: { ...settingsFor(discord), ...env } });
  const start = async () => {
    const bot = run();
    await bot.says(/Ready/);
    return bot;
  };
  return { cwd, discord, ann, channel: discord.botDm(ann), run, start };
}

const AGAINST_ROCK = { rock: "Both threw", paper: "Paper covers", scissors: "Rock smashes" };

test("a match survives two SIGKILLs, and the old buttons carry on", async () => {
  const { cwd, discord, ann, channel, start } = await setUp();
  let bot = await start();
  const board = (
    await discord.command(ann, channel, "rps play", { format: "match", level: "random" })
  ).message;
  const seen = [];
  while (!isOver(board)) {
    if ([10, 40].includes(seen.length)) {
      await bot.kill();
      bot = await start();
    }
    await discord.click(ann, board, "Rock");
    const news = textOf(board);
    seen.push([
      "rock",
      Object.keys(AGAINST_ROCK).find((move) => news.includes(AGAINST_ROCK[move])),
    ]);
    expect(news).toContain(isOver(board) ? `${seen.length} rounds` : `Round ${seen.length + 1} `);
  }
  const { sets, winner } = scorePoints(
    "match",
    seen.map(roundWinner).filter((side) => side !== null),
  );
  const score = sets.map((set) => `${set[winner]}-${set[1 - winner]}`).join(" ");
  expect(textOf(board)).toContain(`${["Ann", "Computer"][winner]} wins\n### ${score}`);
  const stored = rawStore(join(cwd, "data/rochambeau.sqlite")).get(`match:${matchIdOf(board)}`);
  expect(readRounds(stored.rounds)).toEqual(seen);
}, 90_000);

test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"])(
  "%s lets the click in flight finish",
  async (signal) => {
    const { discord, ann, channel, start } = await setUp();
    const bot = await start();
    const board = (await discord.command(ann, channel, "rps play")).message;
    discord.latency = ({ path }) => {
      if (path.endsWith("/callback")) bot.child.kill(signal);
      return { after: 300 };
    };
    await discord.command(ann, channel, "rps move", { choice: "rock" });
    expect(await bot.exited).toBe(0);
    expect(roundOf(board)).toBe(2);
  },
);

test.skipIf(process.platform === "win32")("the bot stops when npm's shell is killed", async () => {
  const { cwd, discord } = await setUp();
  // A shell that waits for the bot and passes no signal on, as Debian's does.
  const launcher = ["sh", "-c", '"$@"; exit', "sh", process.execPath];
  const env = { ...settingsFor(discord), npm_lifecycle_event: "start" };
  const shell = runCli(["start"], { cwd, env, launcher });
  await shell.says(/Ready/);
  await shell.kill("SIGTERM");
  expect(shell.output).toContain("Every match is saved");
});

test("each failure to start is one message, with no stack and no token", async () => {
  const { cwd, discord, run, start } = await setUp();
  const gone = await startFakeDiscord();
  await gone.close();
  writeFileSync(join(cwd, "a-file"), "");
  await start();

  const memory = { STORE_URL: "memory://" };
  const cases = [
    [{ DISCORD_TOKEN: "" }, /Developer Portal/],
    [{ ...memory, DISCORD_TOKEN: "wrong-secret" }, /rejected DISCORD_TOKEN/],
    [{ ...memory, DISCORD_API_URL: gone.apiUrl }, /Could not reach Discord.*ECONNREFUSED/],
    [{ LOG_LEVEL: "loud" }, /LOG_LEVEL must be/],
    [{ STORE_URL: "sqlite://a-file/club.sqlite" }, /STORE_URL/],
    [{}, /Another/],
  ];
  for (const [env, reason] of cases) {
    const bot = run(env);
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(reason);
    expect(bot.output).not.toMatch(/^\s+at |wrong-secret/m);
    expect(bot.output).not.toContain(discord.token);
  }
}, 60_000);

test("a fatal gateway close exits non-zero", async () => {
  const { discord, start } = await setUp();
  const bot = await start();
  discord.dropConnections(4004);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toContain("rejected DISCORD_TOKEN");
});
