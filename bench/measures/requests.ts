import { figure, type Measure } from "../figures.ts";
import { command, makeThrow, type Seat, startDuel } from "../play.ts";
import { type BotName, Testbed } from "../testbed.ts";

const ROUNDS = 5;

/** Counts whatever follows the clicks too, such as a repair or a follow-up. */
async function requestsPerThrow(
  testbed: Testbed,
  nextRound: () => Promise<Seat[]>,
): Promise<number> {
  const { discord } = testbed;
  let [requests, throws] = [0, 0];
  for (let round = 0; round < ROUNDS; round += 1) {
    const seats = await nextRound();
    await discord.quiet();
    const before = discord.requestCount;
    for (const seat of seats) {
      await makeThrow(testbed, seat);
      await discord.quiet(50);
    }
    requests += discord.requestCount - before;
    throws += seats.length;
  }
  return requests / throws;
}

export const requests: Measure = async (build) => {
  const reference = async (bot: BotName) => {
    const testbed = await (await Testbed.open(build, bot)).start();
    const count = await requestsPerThrow(testbed, () => startDuel(testbed, {}));
    await testbed.close();
    return count;
  };
  const [floor, gamecord] = [await reference("floor"), await reference("gamecord")];

  const testbed = await (await Testbed.open(build, "rochambeau")).start();
  const alone = await command(testbed, testbed.addPlayer(), "play");
  const pair = await startDuel(testbed, {});
  const solo = await requestsPerThrow(testbed, async () => [alone]);
  const duel = await requestsPerThrow(testbed, async () => pair);
  await testbed.close();

  return [
    {
      measure: "Requests to Discord per throw",
      result: `solo ${figure(solo, 1)}, duel ${figure(duel, 1)}`,
      reference: `floor ${figure(floor, 1)}, gamecord ${figure(gamecord, 1)}`,
      target: { text: "1", met: solo === 1 && duel === 1 },
    },
  ];
};
