import { figure, interleave, type Measure, median, type Row, timed } from "../figures.ts";
import { command, inFlight, makeThrow, type Seat, startDuel, times } from "../play.ts";
import { type BotName, Testbed } from "../testbed.ts";

const PLAYERS = 1000;
const IN_FLIGHT = 100;
/** With the repeats below, too few in all for a `slam` to end, which takes 72. */
const THROWS_EACH = 4;
const TURNS = { warmUps: 2, repeats: 9 };
const LEAST_SHARE = 0.7;

interface Burst {
  readonly perSecond: number;
  readonly cpuMs: number;
}

async function burst(testbed: Testbed, seats: readonly Seat[]): Promise<Burst> {
  const clicks = times(THROWS_EACH, () => seats).flat();
  const moves = ["Rock", "Paper", "Scissors"];
  const before = await testbed.usage();
  const ms = await timed(() =>
    inFlight(IN_FLIGHT, clicks, (seat) =>
      makeThrow(testbed, seat, moves[Math.floor(Math.random() * moves.length)]),
    ),
  );
  const after = await testbed.usage();
  return {
    perSecond: (1000 * clicks.length) / ms,
    cpuMs: (after.cpuMs - before.cpuMs) / clicks.length,
  };
}

function seatSolo(testbed: Testbed): Promise<Seat[]> {
  const players = times(PLAYERS, () => testbed.addPlayer());
  return inFlight(IN_FLIGHT, players, (each) => command(testbed, each, "play", { format: "slam" }));
}

/** Every challenger and then every rival, so that a pair's clicks are half a lap apart. */
async function seatDuels(testbed: Testbed): Promise<Seat[]> {
  const duels = await inFlight(IN_FLIGHT, times(PLAYERS / 2, Number), () =>
    startDuel(testbed, { format: "slam" }),
  );
  return [...duels.map(([first]) => first), ...duels.map(([, second]) => second)];
}

const middle = (bursts: Burst[], of: keyof Burst) => median(bursts.map((each) => each[of]));

function rateRow(kind: string, ours: Burst[], floor: Burst[]): Row {
  const [rate, floorRate] = [middle(ours, "perSecond"), middle(floor, "perSecond")];
  return {
    measure: `Clicks per second, ${kind}`,
    result: `${figure(rate)} (${figure(rate / floorRate, 2)}×)`,
    reference: `floor ${figure(floorRate)}`,
    target: { text: `${LEAST_SHARE}× or more`, met: rate / floorRate >= LEAST_SHARE },
  };
}

export const throughput: Measure = async (build) => {
  const start = async (bot: BotName) => (await Testbed.open(build, bot)).start();
  const [ours, theirs] = await Promise.all([start("rochambeau"), start("floor")]);
  const seats = {
    solo: await seatSolo(ours),
    duels: await seatDuels(ours),
    floor: await seatSolo(theirs),
  };
  const { solo, duels, floor } = await interleave(TURNS, {
    solo: () => burst(ours, seats.solo),
    floor: () => burst(theirs, seats.floor),
    duels: () => burst(ours, seats.duels),
  });
  await ours.close();
  await theirs.close();

  const cpu = (bursts: Burst[]) => `${figure(middle(bursts, "cpuMs"), 3)} ms`;
  return [
    rateRow("solo", solo, floor),
    rateRow("duels", duels, floor),
    {
      measure: "The bot's CPU time per click",
      result: `solo ${cpu(solo)}, duels ${cpu(duels)}`,
      reference: `floor ${cpu(floor)}`,
    },
  ];
};
