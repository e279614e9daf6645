import type { Build } from "../build.ts";
import { figure, interleave, type Measure, median, type Row, timed } from "../figures.ts";
import { makeThrow, type Seat, startDuel, startSolo } from "../load/crowd.ts";
import { inFlight, times } from "../play.ts";
import { startRedis } from "../redis.ts";
import { type BotName, Testbed } from "../testbed.ts";

const PLAYERS = 1000;
const IN_FLIGHT = 100;
/** With the repeats below, too few in all for a match to end. */
const THROWS_EACH = 3;
const LEAST_SHARE = 0.7;

interface Burst {
  readonly perSecond: number;
  /** The bot's, for each click. */
  readonly cpuMs: number;
  /** The share of one core that the load generator took. */
  readonly generator: number;
}

async function burst(testbed: Testbed, seats: readonly Seat[]): Promise<Burst> {
  const clicks = times(THROWS_EACH, () => seats).flat();
  const [before, ownBefore] = [await testbed.usage(), process.cpuUsage()];
  const ms = await timed(() => inFlight(IN_FLIGHT, clicks, (seat) => makeThrow(testbed, seat)));
  const [{ user, system }, after] = [process.cpuUsage(ownBefore), await testbed.usage()];
  return {
    perSecond: (1000 * clicks.length) / ms,
    cpuMs: (after.cpuMs - before.cpuMs) / clicks.length,
    generator: (user + system) / 1000 / ms,
  };
}

async function soloTrial(testbed: Testbed) {
  const seats = await inFlight(IN_FLIGHT, times(PLAYERS, Number), () => startSolo(testbed));
  return () => burst(testbed, seats);
}

/** Every challenger and then every rival, so that a pair's clicks are half a lap apart. */
async function duelTrial(testbed: Testbed) {
  const duels = await inFlight(IN_FLIGHT, times(PLAYERS / 2, Number), () => startDuel(testbed));
  const seats = [...duels.map(([first]) => first), ...duels.map(([, second]) => second)];
  return () => burst(testbed, seats);
}

const start = async (build: Build, bot: BotName, env?: Record<string, string>) =>
  (await Testbed.open(build, bot, { light: true, env })).start();

const middle = (bursts: Burst[], of: keyof Burst) => median(bursts.map((each) => each[of]));

/** The median of the ratios within each turn, which a slow spell disturbs least. */
function shareOf(ours: Burst[], floor: Burst[]): number {
  return median(ours.map(({ perSecond }, turn) => perSecond / Number(floor[turn]?.perSecond)));
}

function rateRow(kind: string, ours: Burst[], floor: Burst[]): Row {
  const rate = (bursts: Burst[]) => figure(middle(bursts, "perSecond"));
  const costs = (bursts: Burst[]) =>
    `${figure(middle(bursts, "cpuMs"), 3)} ms of CPU each, generator ${figure(100 * middle(bursts, "generator"))}%`;
  return {
    measure: `Clicks per second, ${kind}`,
    result: `${rate(ours)} (${figure(shareOf(ours, floor), 2)}×); ${costs(ours)}`,
    reference: `floor ${rate(floor)}; ${costs(floor)}`,
  };
}

export const throughput: Measure = async (build) => {
  const [ours, theirs] = await Promise.all([start(build, "rochambeau"), start(build, "floor")]);
  const { solo, duels, floor } = await interleave(
    { warmUps: 3, repeats: 7 },
    { solo: await soloTrial(ours), floor: await soloTrial(theirs), duels: await duelTrial(ours) },
  );
  await ours.close();
  await theirs.close();
  return Object.entries({ solo, duels }).map(([kind, bursts]) => ({
    ...rateRow(kind, bursts, floor),
    target: { text: `${LEAST_SHARE}× or more`, met: shareOf(bursts, floor) >= LEAST_SHARE },
  }));
};

/** Solo throws with the other store, and by the other transport. */
export const variants: Measure = async (build) => {
  const server = await startRedis(build);
  const testbeds = await Promise.all([
    start(build, "rochambeau", { STORE_URL: server.url }),
    start(build, "floor"),
    start(build, "rochambeau", { TRANSPORT: "http" }),
  ]);
  const { redis, floor, http } = await interleave(
    { warmUps: 2, repeats: 5 },
    {
      redis: await soloTrial(testbeds[0]),
      floor: await soloTrial(testbeds[1]),
      http: await soloTrial(testbeds[2]),
    },
  );
  for (const testbed of testbeds) await testbed.close();
  server.stop();
  return [rateRow("solo, with Redis", redis, floor), rateRow("solo, over HTTP", http, floor)];
};
