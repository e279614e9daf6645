import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { isOver, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";

/** Kills the host at the worst moment: the coin is on disk, and `onResult` has not returned. */
const DIE_ON_PAYING = `
const fs = require("node:fs");
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  renameSync(from, to);
  if (to === "data/coins.json") process.kill(process.pid, "SIGKILL");
};`;

const asCommonJs = (source) =>
  source.replace(/^import (.+) from (.+);/gm, "const $1 = require($2);");

export async function paysOnceAcrossAKill(project, extension) {
  const cwd = mkdtempSync(join(project, "bot-"));
  const source = readFileSync(join(project, "node_modules/rochambeau/examples/coins.mjs"), "utf8");
  writeFileSync(join(cwd, `bot.${extension}`), extension === "cjs" ? asCommonJs(source) : source);
  writeFileSync(join(cwd, "die.cjs"), DIE_ON_PAYING);
  // In a container with no volume, the default store is opened only if it is there.
  mkdirSync(join(cwd, "data"));
  writeFileSync(join(cwd, "data/rochambeau.sqlite"), "");

  // The bot keeps Discord's time, so the test can skip what it would have to wait for.
  let skipped = 0;
  const discord = await startFakeDiscord({ clock: { now: () => Date.now() + skipped } });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const [ann, bob] = ["Ann", "Bob"].map((name) => discord.addUser({ name }));
  for (const user of [ann, bob]) guild.addMember(user);
  const coinsOf = async (user) => textOf(await discord.command(user, channel, "ping"));

  async function start(...flags) {
    const program = [...flags, `bot.${extension}`];
    const host = runCli([], { cwd, program, env: settingsFor(discord) });
    await host.says(/^Ready\.$/m);
    return host;
  }
  async function duel(format, points) {
    const { message } = await discord.command(ann, channel, "rps play", { opponent: bob, format });
    await discord.click(bob, message, "Accept");
    // Or Ann's first throw would be the second half of a double click.
    await sleep(750);
    for (let point = 1; point <= points; point++) {
      await discord.click(ann, message, "Paper");
      const answered = discord.click(bob, message, "Rock");
      if (point < points) await answered;
    }
    return message;
  }

  const doomed = await start("--require", "./die.cjs");
  expect(await coinsOf(ann)).toBe("Pong! Your coins: 0");
  await duel("point", 1);
  expect(await coinsOf(ann), "An unrated win pays nothing").toBe("Pong! Your coins: 0");
  await duel("game", 4);
  await doomed.exited;
  expect([doomed.child.signalCode, doomed.output]).toEqual([
    "SIGKILL",
    expect.not.stringContaining("Paid"),
  ]);
  await discord.disconnected();
  // Until the dead host's claim on the result has run out.
  skipped = 15_000;

  const host = await start();
  await host.says(/Already paid/);
  expect([await coinsOf(ann), await coinsOf(bob)]).toEqual([
    "Pong! Your coins: 1",
    "Pong! Your coins: 0",
  ]);

  // A longer one ends with a chart, which takes the fonts in the package.
  const board = await duel("fast4", 16);
  await expect
    .poll(() => [isOver(board), board.attachments.length], { timeout: 10_000 })
    .toEqual([true, 1]);
  await host.says(/Paid/);
  expect(await coinsOf(ann)).toBe("Pong! Your coins: 2");
  expect([await host.kill("SIGTERM"), discord.refusals]).toEqual([0, []]);
}
