import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS } from "../../src/game/bracket/bracket.ts";
import { figure, type Measure, median } from "../figures.ts";
import { command, enter, makeThrow, press, startSolo } from "../load/crowd.ts";
import { inFlight, times } from "../play.ts";
import { type Process, processTree } from "../processes.ts";
import { sized } from "../size.ts";
import { Testbed, untilReady } from "../testbed.ts";

const SERVERS = sized(1000, 5);
/** Each wave brings a new player to every server. */
const WAVES = 100;
/** Afterwards, each with a further wave. */
const CUPS = sized(20, 1);
const LIMIT_MB = 250;
/** "Flat": what the second 50,000 players may add, as a share of what the first left. */
const MOST_GROWTH = 0.1;

const total = (tree: Process[], of: "residentMb" | "peakMb" | "ownMb") =>
  tree.reduce((sum, each) => sum + each[of], 0);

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

export const memory: Measure = async (build) => {
  if (process.platform !== "linux") throw new Error("Memory is measured on Linux only.");
  const testbed = await Testbed.open(build, "rochambeau", { light: true });
  const channels = times(SERVERS, () => testbed.addServer());
  // Without `prestart`, which has exited before the bot begins.
  const npm = spawn("npm", ["start", "--ignore-scripts", "--no-update-notifier"], {
    cwd: build.folder,
    env: { PATH: process.env.PATH, ...testbed.settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const tree = () => processTree(Number(npm.pid));
  const stop = () => {
    const bot = tree().at(-1);
    if (bot) process.kill(bot.id);
  };
  process.once("exit", stop);
  await untilReady(npm);
  await sleep(2000);
  const idle = tree();

  const wave = () =>
    inFlight(100, channels, async (channel) =>
      makeThrow(testbed, await startSolo(testbed, enter(testbed, testbed.addPlayer(channel)))),
    );
  const resident: number[] = [];
  while (resident.length < WAVES) {
    await wave();
    resident.push(total(tree(), "residentMb"));
  }
  const last = tree();
  for (let cup = 0; cup < CUPS; cup += 1) await holdEvents(testbed).then(wave);
  const withCups = tree();
  process.off("exit", stop);
  stop();
  await once(npm, "exit");
  await testbed.close();
  if (testbed.load.pictures < CUPS) throw new Error("A bracket was not drawn.");

  // Memory rises and falls with each collection, so a level is the median of twenty waves.
  const levelAt = (wave: number) => median(resident.slice(wave - 20, wave));
  const [half, end, peak] = [levelAt(WAVES / 2), levelAt(WAVES), total(last, "peakMb")];
  const players = SERVERS * WAVES;
  const countedOnce = total(withCups.slice(0, -1), "ownMb") + total(withCups.slice(-1), "peakMb");
  const withBotAlone = (all: Process[], of: "residentMb" | "peakMb") =>
    `${figure(total(all, of))} MB (the bot alone ${figure(total(all.slice(-1), of))} MB)`;
  return [
    {
      measure: "All that `npm start` keeps resident, idle",
      result: withBotAlone(idle, "residentMb"),
      reference: "",
    },
    {
      measure: `The same at its peak, with ${figure(players)} players`,
      result: withBotAlone(last, "peakMb"),
      reference: `level at ${figure(players / 2)}: ${figure(half)} MB, at ${figure(players)}: ${figure(end)} MB`,
      target: {
        text: `${LIMIT_MB} MB, and flat`,
        met: peak <= LIMIT_MB && end <= half * (1 + MOST_GROWTH),
      },
    },
    {
      measure: `The same, after ${CUPS} cups of ${PLAYERS.max} with pictures`,
      result: withBotAlone(withCups, "peakMb"),
      reference: `${figure(countedOnce)} MB with Node's program file counted once`,
      target: { text: `${LIMIT_MB} MB`, met: total(withCups, "peakMb") <= LIMIT_MB },
    },
  ];
};
