import { copyFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { attachWith } from "../../src/attach/attach.ts";
import { commands } from "../../src/attach/index.ts";
import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { monotonicClock } from "../../src/runtime/system-clock.ts";
import { openClub } from "../support/club.ts";
import { newHost } from "../support/host.ts";
import { isOver, textOf } from "../support/messages.ts";
import { fixture } from "../support/released.ts";

const HOSTS = {
  async start({ discord, path }, clock) {
    const settings = botSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      STORE_URL: `sqlite://${path}`,
    });
    return startBot(settings, clock, { say() {}, log: { write() {} } });
  },
  async attach(club, clock) {
    const host = newHost(club);
    const logger = { info() {}, warn() {}, error() {} };
    host.rps = await attachWith(clock, host.client, { store: `sqlite://${club.path}`, logger });
    // A host may be a while logging in.
    await club.wait(SECOND);
    await host.login();
    await host.rps.ready.catch(() => {});
    return { idle: host.rps.idle, stop: () => host.rps.close().then(() => host.client.destroy()) };
  },
};

/** Starts a bot on a machine whose clock is `ahead` of Discord's. */
async function runOn(club, how, machine) {
  const bot = await HOSTS[how](club, {
    now: () => club.clock.now() + machine.ahead,
    everySecond: (task) => club.clock.everySecond(() => task(machine.slept ?? false)),
  });
  club.adopt(bot);
  return bot;
}

const backups = ({ path }) => readdirSync(join(dirname(path), "backups")).sort();

async function expectTrueCountdown({ ann, bob, mod, clock, duel, point, click, wait, rps }) {
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  const left = Number(/<t:(\d+):R>/.exec(textOf(board))[1]) * SECOND - clock.now();
  expect(Math.abs(left - MINUTE)).toBeLessThan(3 * SECOND);
  for (const [ms, over] of [
    [left - 3 * SECOND, false],
    [6 * SECOND, true],
  ]) {
    await wait(ms);
    await rps(mod, "help");
    await wait(SECOND);
    expect(isOver(board)).toBe(over);
  }
}

describe.each(["start", "attach"])("under %s", (how) => {
  test.each([2 * MINUTE, -2 * MINUTE])(
    "a countdown is true on a clock %i ms ahead",
    async (ahead) => {
      const club = await openClub({ start: false });
      await runOn(club, how, { ahead });
      await expectTrueCountdown(club);
    },
  );

  test("a clock that falls behind in a sleep, or drifts, is set again", async () => {
    const club = await openClub({ start: false });
    const machine = { ahead: 0, slept: false };
    await runOn(club, how, machine);
    Object.assign(machine, { ahead: -8 * HOUR, slept: true });
    await club.wait(SECOND);
    machine.slept = false;
    await expectTrueCountdown(club);

    machine.ahead += 20 * SECOND;
    await club.wait(HOUR);
    await expectTrueCountdown(club);
  });

  test("a date 400 days ahead expires no match and prunes no backup", async () => {
    const club = await openClub({ start: false });
    const first = await runOn(club, how, { ahead: 0 });
    const board = await club.play(club.ann);
    for (let day = 0; day < 7; day++) await club.wait(DAY);
    await first.stop();
    const before = backups(club);

    await runOn(club, how, { ahead: 400 * DAY });
    await club.wait(SECOND);
    await club.click(club.ann, board, "Rock");
    expect([textOf(board), backups(club)]).toEqual([expect.stringContaining("Round 2"), before]);
  });

  test("the backup from before an upgrade is kept, under the true date", async () => {
    const club = await openClub({ start: false, tolerate: [50027, 10008, 10003, 10004] });
    copyFileSync(fixture("live-2.sqlite"), club.path);
    await runOn(club, how, { ahead: -400 * DAY });
    await club.wait(SECOND);
    expect(backups(club).join()).toMatch(/2027-01-04T1200Z-\w+-before-upgrade/);
  });
});

test("attach waits for the time if Discord does not answer at first, and then plays", async () => {
  const club = await openClub({ start: false });
  for (const command of commands) club.discord.seedCommand(command);
  const lift = club.discord.fail({ path: /applications\/@me/, drop: "reset" });
  await runOn(club, "attach", { ahead: 2 * MINUTE });
  lift();
  await club.wait(5 * SECOND);
  await expectTrueCountdown(club);
});

test("setting the machine's clock does not move a running bot's", () => {
  const before = monotonicClock.now();
  vi.setSystemTime(Date.now() + DAY);
  onTestFinished(() => vi.useRealTimers());
  expect(monotonicClock.now() - before).toBeLessThan(HOUR);
});
