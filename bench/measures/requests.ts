// Every request that five rounds cause, per throw. Commits are counted in SQLite's log.
import { existsSync } from "node:fs";
import { commitsIn } from "../commits.ts";
import { figure, type Measure } from "../figures.ts";
import { command, makeThrow, type Seat, startDuel, startGroup } from "../play.ts";
import { sized } from "../size.ts";
import { type BotName, Testbed } from "../testbed.ts";

const ROUNDS = 5;

/** Counts whatever follows the clicks too, such as a repair or a follow-up. */
export async function costOfThrow(testbed: Testbed, nextRound: () => Promise<Seat[]>) {
  const { discord } = testbed;
  const committed = () => (existsSync(testbed.storePath) ? commitsIn(testbed.storePath) : 0);
  let [requests, commits, throws] = [0, 0, 0];
  for (let round = 0; round < ROUNDS; round += 1) {
    const seats = await nextRound();
    // A server that is new to the bot is looked up once, which is no cost of a throw.
    await (round === 0 ? discord.quiet(sized(2000, 30)) : discord.quiet());
    const before = { requests: discord.requestCount, commits: committed() };
    for (const seat of seats) {
      await makeThrow(testbed, seat);
      await discord.quiet(50);
    }
    requests += discord.requestCount - before.requests;
    commits += committed() - before.commits;
    throws += seats.length;
  }
  return { requests: requests / throws, commits: commits / throws };
}

/** Everyone joins, and the host reveals. They all throw rock, so each later round is revealed by its last throw. */
async function costInGroup(testbed: Testbed) {
  const seats = await startGroup(testbed);
  const [{ user, board }] = seats;
  let rounds = 0;
  return costOfThrow(testbed, async () => {
    rounds += 1;
    if (rounds === 2) await testbed.discord.click(user, board, "Reveal");
    return seats;
  });
}

export const requests: Measure = async (build) => {
  const reference = async (bot: BotName) => {
    const testbed = await (await Testbed.open(build, bot)).start();
    const cost = await costOfThrow(testbed, () => startDuel(testbed, {}));
    await testbed.close();
    return cost.requests;
  };
  const [floor, gamecord] = [await reference("floor"), await reference("gamecord")];

  const testbed = await (await Testbed.open(build, "rochambeau")).start();
  const alone = await command(testbed, testbed.addPlayer(), "play", {
    format: "match",
    level: "random",
  });
  const pair = await startDuel(testbed, {});
  const solo = await costOfThrow(testbed, async () => [alone]);
  const duel = await costOfThrow(testbed, async () => pair);
  const group = await costInGroup(testbed);
  const solver = await command(testbed, testbed.addPlayer(), "daily");
  const daily = await costOfThrow(testbed, async () => [solver]);
  await testbed.close();

  return [
    {
      measure: "Requests to Discord per throw",
      result: `solo ${figure(solo.requests, 1)}, duel ${figure(duel.requests, 1)}`,
      reference: `floor ${figure(floor, 1)}, gamecord ${figure(gamecord, 1)}`,
      target: { text: "1", met: solo.requests === 1 && duel.requests === 1 },
    },
    {
      measure: "Requests per throw in the other games",
      result: `group ${figure(group.requests, 1)}, daily ${figure(daily.requests, 1)}`,
      reference: "",
      target: { text: "1", met: group.requests === 1 && daily.requests === 1 },
    },
    {
      measure: "Commits per throw",
      result: `solo ${figure(solo.commits, 1)}, duel ${figure(duel.commits, 1)}`,
      reference: "",
      target: { text: "1", met: solo.commits === 1 && duel.commits === 1 },
    },
  ];
};
