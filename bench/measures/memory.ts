import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS } from "../../src/game/bracket/bracket.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, median } from "../figures.ts";
import { command, enter, makeThrow, press, startSolo } from "../load/crowd.ts";
import { inFlight, times } from "../play.ts";
import { sized } from "../size.ts";
import { Testbed, untilReady } from "../testbed.ts";

const SERVERS = sized(1000, 5);
/** Each wave brings a new player to every server. */
const WAVES = 100;
/** Afterwards, each with a further wave. */
const CUPS = sized(20, 1);
const LIMIT_MB = 230;
/** "Flat": what the second 50,000 players may add, as a share of what the first left. */
const MOST_GROWTH = 0.1;

function sizesOf(processId: number) {
  const status = readFileSync(`/proc/${processId}/status`, "utf8");
  const megabytes = (field: string) =>
    (Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(status)?.[1]) * 1024) / 1e6;
  return { residentMb: megabytes("VmRSS"), peakMb: megabytes("VmHWM") };
}

/** As docs/hosting.md tells a host with 256 MB to. The step that installs and builds has nothing to do. */
function startSmall({ folder }: Build, settings: Record<string, string>) {
  const line = /^node (.+ index\.js)$/m.exec(readFileSync("docs/hosting.md", "utf8"))?.[1];
  if (!line) throw new Error("The manual no longer says how to start on a small host.");
  copyFileSync("index.js", join(folder, "index.js"));
  mkdirSync(join(folder, "scripts"), { recursive: true });
  writeFileSync(join(folder, "scripts/install.mjs"), "");
  return spawn(process.execPath, line.split(" "), {
    cwd: folder,
    env: settings,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** Times and pictures load code of their own, on first use. */
async function holdEvents(testbed: Testbed): Promise<void> {
  const channel = testbed.addServer();
  const organiser = testbed.addPlayer(channel);
  channel.guild?.addMember(organiser.user, { manager: true });
  const host = enter(testbed, organiser);
  const planned = await command(testbed, host, "tournament", { at: "tomorrow 8pm" });
  await press(testbed, host, planned, "join");
  const lobby = await command(testbed, host, "tournament", { name: "Cup" });
  for (const player of times(PLAYERS.max, () => testbed.addPlayer(channel))) {
    await press(testbed, enter(testbed, player), lobby, "join");
  }
  await press(testbed, host, lobby, "start");
}

/**
 * Linux's `VmRSS` and `VmHWM` for the bot's one process, Node's own 45 MB file included, as 100,000
 * players in 1,000 servers each throw once. Then 20 cups are drawn, while 20,000 more players come.
 */
export const memory: Measure = async (build) => {
  if (process.platform !== "linux") throw new Error("Memory is measured on Linux only.");
  const testbed = await Testbed.open(build, "rochambeau", { light: true });
  const channels = times(SERVERS, () => testbed.addServer());
  const bot = startSmall(build, testbed.settings);
  const sizes = () => sizesOf(Number(bot.pid));
  const stop = () => bot.kill();
  process.once("exit", stop);
  await untilReady(bot);
  await sleep(2000);
  const idle = sizes().residentMb;

  const wave = () =>
    inFlight(100, channels, async (channel) =>
      makeThrow(testbed, await startSolo(testbed, enter(testbed, testbed.addPlayer(channel)))),
    );
  const resident: number[] = [];
  while (resident.length < WAVES) {
    await wave();
    resident.push(sizes().residentMb);
  }
  const peak = sizes().peakMb;
  for (let cup = 0; cup < CUPS; cup += 1) await holdEvents(testbed).then(wave);
  const withCups = sizes().peakMb;
  process.off("exit", stop);
  stop();
  await once(bot, "exit");
  await testbed.close();
  if (testbed.load.pictures < CUPS) throw new Error("A bracket was not drawn.");

  // Memory rises and falls with each collection, so a level is the median of twenty waves.
  const levelAt = (wave: number) => median(resident.slice(wave - 20, wave));
  const [half, end] = [levelAt(WAVES / 2), levelAt(WAVES)];
  const players = SERVERS * WAVES;
  return [
    { measure: "Resident memory, idle", result: `${figure(idle)} MB`, reference: "" },
    {
      measure: `Its peak, with ${figure(players)} players`,
      result: `${figure(peak)} MB`,
      reference: `level at ${figure(players / 2)}: ${figure(half)} MB, at ${figure(players)}: ${figure(end)} MB`,
      target: {
        text: `${LIMIT_MB} MB, and flat`,
        met: peak <= LIMIT_MB && end <= half * (1 + MOST_GROWTH),
      },
    },
    {
      measure: `Its peak, after ${CUPS} cups of ${PLAYERS.max} with pictures`,
      result: `${figure(withCups)} MB`,
      reference: "",
      target: { text: `${LIMIT_MB} MB`, met: withCups <= LIMIT_MB },
    },
  ];
};
