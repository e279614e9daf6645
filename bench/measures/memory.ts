import { figure, type Measure, median } from "../figures.ts";
import { command, inFlight, makeThrow, times } from "../play.ts";
import { Testbed } from "../testbed.ts";

const SERVERS = 1000;
/** Each wave brings a new player to every server. */
const WAVES = 100;
const LIMIT_MB = 250;
/** "Flat": what the second 50,000 players may add, as a share of what the first left. */
const MOST_GROWTH = 0.1;

export const memory: Measure = async (build) => {
  const testbed = await Testbed.open(build, "rochambeau");
  const channels = times(SERVERS, () => testbed.addServer());
  await testbed.start();

  const resident: number[] = [];
  while (resident.length < WAVES) {
    await inFlight(100, channels, async (channel) =>
      makeThrow(testbed, await command(testbed, testbed.addPlayer(channel), "play")),
    );
    resident.push((await testbed.usage()).residentMb);
  }
  const { peakMb } = await testbed.usage();
  await testbed.close();

  // Memory rises and falls with each collection, so a level is the median of twenty waves.
  const levelAt = (wave: number) => median(resident.slice(wave - 20, wave));
  const [half, end] = [levelAt(WAVES / 2), levelAt(WAVES)];
  return [
    {
      measure: "Resident memory after 100,000 players",
      result: `${figure(end)} MB (peak ${figure(peakMb)} MB)`,
      reference: `after 50,000: ${figure(half)} MB`,
      target: {
        text: `under ${LIMIT_MB} MB, and flat`,
        met: peakMb < LIMIT_MB && end <= half * (1 + MOST_GROWTH),
      },
    },
  ];
};
