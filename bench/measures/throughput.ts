// Clicks a second and bytes a click, beside the floor's. 100 best-of-three matches are at evenly spread
// stages, each with a click in flight, and are replaced as they end. A burst is 12,000 throws, and lasts
// until its last chart arrives. The bots take turns, and a ratio is the median of those within a turn.
import { mkdirSync, writeFileSync } from "node:fs";
import type { HeapProfiler } from "node:inspector";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchRedis } from "../../scripts/redis.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import type { Build } from "../build.ts";
import { figure, interleave, type Measure, median, type Row } from "../figures.ts";
import { isOver, makeThrow, type Seat, startDuel, startSolo } from "../load/crowd.ts";
import { times } from "../play.ts";
import { sized } from "../size.ts";
import { type BotName, Testbed } from "../testbed.ts";

/** Each has one click in flight. */
const COURTS = sized(100, 4);
/** About what random throws take over a match. */
const ROUNDS_IN_MATCH = 240;
const CLICKS_IN_BURST = sized(12_000, 100);
const TURNS = sized({ warmUps: 1, repeats: 5 }, { warmUps: 0, repeats: 1 });
const CHARTS_WITHIN = 20 * SECOND;
/** Of one core. Any busier, and it may be the generator that sets the pace. */
const MOST_GENERATOR = 0.9;
const LEAST_SHARE = 0.55;
const MOST_KILOBYTES = 70;

interface Burst {
  readonly clicks: number;
  readonly perSecond: number;
  /** The bot's, for each click. */
  readonly cpuMs: number;
  /** The share of one core that the load generator took. */
  readonly generator: number;
  readonly endings: number;
}

type Begin = (testbed: Testbed) => Promise<Seat[]>;

/** Where match follows match, each with new players, so that no pair meets its daily limit. */
async function openCourt(testbed: Testbed, begin: Begin) {
  let seats = await begin(testbed);
  const court = {
    sides: seats.length,
    endings: 0,
    async click(): Promise<void> {
      const seat = seats.shift();
      if (!seat) throw new Error("Nobody is on court.");
      seats.push(seat);
      await makeThrow(testbed, seat);
      if (!isOver(seat.board)) return;
      court.endings += 1;
      seats = await begin(testbed);
    },
  };
  return court;
}

/** Only throws count as clicks, though starts, endings and charts take their time and CPU. */
async function trial(testbed: Testbed, begin: Begin): Promise<() => Promise<Burst>> {
  const courts = await Promise.all(times(COURTS, () => openCourt(testbed, begin)));
  const endings = () => courts.reduce((sum, court) => sum + court.endings, 0);

  async function play(hasMore: (place: number) => boolean): Promise<number> {
    const [ended, drawn] = [endings(), testbed.load.pictures];
    await Promise.all(
      courts.map(async (court, place) => {
        while (hasMore(place)) await court.click();
      }),
    );
    const [due, limit] = [endings() - ended, Date.now() + CHARTS_WITHIN];
    while (testbed.load.pictures - drawn < due) {
      if (Date.now() > limit) throw new Error("A match ended without its chart.");
      await sleep(1);
    }
    return due;
  }

  // Spreads the matches over their stages, so that they end at a steady rate.
  const leads = courts.map(({ sides }, place) => (sides * ROUNDS_IN_MATCH * place) / COURTS);
  await play((place) => {
    leads[place] = Number(leads[place]) - 1;
    return leads[place] > 0;
  });

  return async () => {
    const [before, ownBefore, began] = [
      await testbed.usage(),
      process.cpuUsage(),
      performance.now(),
    ];
    let clicks = 0;
    const endedBefore = endings();
    const awaitsEnding = () => testbed.bot === "rochambeau" && endings() === endedBefore;
    const ended = await play(() => {
      const more = clicks < CLICKS_IN_BURST || awaitsEnding();
      if (more) clicks += 1;
      return more;
    });
    const ms = performance.now() - began;
    const [{ user, system }, after] = [process.cpuUsage(ownBefore), await testbed.usage()];
    const generator = (user + system) / 1000 / ms;
    if (generator > MOST_GENERATOR) throw new Error("The load generator could not keep up.");
    return {
      clicks,
      perSecond: (SECOND * clicks) / ms,
      cpuMs: (after.cpuMs - before.cpuMs) / clicks,
      generator,
      endings: ended,
    };
  };
}

const soloTrial = (testbed: Testbed) => trial(testbed, async () => [await startSolo(testbed)]);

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
  const endings = ours.reduce((sum, each) => sum + each.endings, 0);
  return {
    measure: `Clicks per second, ${kind}, with ${endings} endings`,
    result: `${rate(ours)} (${figure(shareOf(ours, floor), 2)}×); ${costs(ours)}`,
    reference: `floor ${rate(floor)}; ${costs(floor)}`,
  };
}

export const throughput: Measure = async (build) => {
  const [ours, theirs] = await Promise.all([start(build, "rochambeau"), start(build, "floor")]);
  const { solo, duels, floor } = await interleave(TURNS, {
    solo: await soloTrial(ours),
    floor: await soloTrial(theirs),
    duels: await trial(ours, startDuel),
  });
  await ours.close();
  await theirs.close();
  return Object.entries({ solo, duels }).map(([kind, bursts]) => ({
    ...rateRow(kind, bursts, floor),
    target: { text: `${LEAST_SHARE}× or more`, met: shareOf(bursts, floor) >= LEAST_SHARE },
  }));
};

const bytesUnder = ({ selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number =>
  children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** A burst to warm up, and one under V8's sampling heap profiler, which counts what is collected too. */
async function kilobytesPerClick(build: Build, bot: BotName): Promise<number> {
  const testbed = await start(build, bot);
  const burst = await soloTrial(testbed);
  await burst();
  await testbed.ask("sampleHeap");
  const { clicks } = await burst();
  const samples = await testbed.ask("heapSamples");
  await testbed.close();
  if (build.profiles) {
    mkdirSync(build.profiles, { recursive: true });
    writeFileSync(join(build.profiles, `${bot}.heapprofile`), JSON.stringify(samples));
  }
  return bytesUnder(samples.head) / clicks / 1000;
}

export const allocation: Measure = async (build) => {
  const ours = await kilobytesPerClick(build, "rochambeau");
  const floor = await kilobytesPerClick(build, "floor");
  return [
    {
      measure: "Allocated by a solo click, with endings",
      result: `${figure(ours)} KB`,
      reference: `floor ${figure(floor)} KB`,
      target: { text: `${MOST_KILOBYTES} KB at most`, met: ours <= MOST_KILOBYTES },
    },
  ];
};

/** Solo throws with the other store, and by the other transport. */
export const variants: Measure = async (build) => {
  const server = await launchRedis(build.folder);
  const testbeds = await Promise.all([
    start(build, "rochambeau", { STORE_URL: server.url }),
    start(build, "floor"),
    start(build, "rochambeau", { TRANSPORT: "http" }),
  ]);
  const { redis, floor, http } = await interleave(TURNS, {
    redis: await soloTrial(testbeds[0]),
    floor: await soloTrial(testbeds[1]),
    http: await soloTrial(testbeds[2]),
  });
  for (const testbed of testbeds) await testbed.close();
  await server.stop();
  return [rateRow("solo, with Redis", redis, floor), rateRow("solo, over HTTP", http, floor)];
};
