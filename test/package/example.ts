import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { isOver, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";

/** Kills the host at the worst moment: the winner is paid on disk, and `onResult` has not returned. */
const DIE_ON_PAYING = `
const fs = require("node:fs");
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  renameSync(from, to);
  if (to === "data/coins.json" && fs.readFileSync(to, "utf8").includes("settled"))
    process.kill(process.pid, "SIGKILL");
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
  const profile = async (user) => textOf(await discord.command(user, channel, "profile"));
  const ledger = () => readFileSync(join(cwd, "data/coins.json"), "utf8");

  async function start(...flags) {
    const program = [...flags, `bot.${extension}`];
    const host = runCli([], { cwd, program, env: settingsFor(discord) });
    await host.says(/^Ready\.$/m);
    return host;
  }
  async function duel(name, options, points) {
    const { message } = await discord.command(ann, channel, name, options);
    await discord.click(bob, message, "Accept");
    for (let point = 1; point <= points; point++) {
      await discord.click(ann, message, "Paper");
      const answered = discord.click(bob, message, "Rock");
      if (point < points) await answered;
    }
    return message;
  }

  const doomed = await start("--require", "./die.cjs");
  expect(await profile(ann)).toBe("🪙 100 free, 0 held. Rating: none yet");
  await duel("bet", { rival: bob, coins: 30 }, 4);
  await doomed.exited;
  expect(doomed.child.signalCode).toBe("SIGKILL");
  await discord.disconnected();
  // Until the dead host's claim on the result has run out.
  skipped = 15_000;

  const paid = ledger();
  const host = await start();
  // The result comes again, which renews its entry.
  await expect.poll(ledger, { timeout: 25_000 }).not.toBe(paid);
  expect([await profile(ann), await profile(bob)]).toEqual([
    expect.stringMatching(/^🪙 130 free, 0 held. Rating: 15\d\d$/),
    expect.stringMatching(/^🪙 70 free, 0 held. Rating: 14\d\d$/),
  ]);

  // A longer one ends with a chart, which takes the fonts in the package.
  const board = await duel("rps play", { opponent: bob, format: "fast4", stakes: "🪙 30" }, 16);
  await expect
    .poll(() => [isOver(board), board.attachments.length], { timeout: 10_000 })
    .toEqual([true, 1]);
  expect(await profile(ann), "Typed stakes pay nothing").toContain("130 free");
  expect([await host.kill("SIGTERM"), discord.refusals]).toEqual([0, []]);
}
