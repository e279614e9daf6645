import { type BotName, Court } from "../court.ts";
import { figure, type Measure } from "../figures.ts";
import { command, makeThrow, type Seat, startDuel } from "../play.ts";

const ROUNDS = 5;

/** Counts whatever follows the clicks too, such as a repair or a follow-up. */
async function requestsPerThrow(court: Court, nextRound: () => Promise<Seat[]>): Promise<number> {
  const { discord } = court;
  let [requests, throws] = [0, 0];
  for (let round = 0; round < ROUNDS; round += 1) {
    const seats = await nextRound();
    await discord.quiet();
    const before = discord.requestCount;
    for (const seat of seats) {
      await makeThrow(court, seat);
      await discord.quiet(50);
    }
    requests += discord.requestCount - before;
    throws += seats.length;
  }
  return requests / throws;
}

export const requests: Measure = async (workshop) => {
  const reference = async (bot: BotName) => {
    const court = await (await Court.open(workshop, bot)).start();
    const count = await requestsPerThrow(court, () => startDuel(court, {}));
    await court.close();
    return count;
  };
  const [floor, gamecord] = [await reference("floor"), await reference("gamecord")];

  const court = await (await Court.open(workshop, "rochambeau")).start();
  const alone = await command(court, court.addPlayer(), "play");
  const pair = await startDuel(court, {});
  const solo = await requestsPerThrow(court, async () => [alone]);
  const duel = await requestsPerThrow(court, async () => pair);
  await court.close();

  return [
    {
      measure: "Requests to Discord per throw",
      result: `solo ${figure(solo, 1)}, duel ${figure(duel, 1)}`,
      reference: `floor ${figure(floor, 1)}, gamecord ${figure(gamecord, 1)}`,
      target: { text: "1", met: solo === 1 && duel === 1 },
    },
  ];
};
