// Sixty join a league under Discord's limits, and its first round opens: 30 boards in one thread, each
// calling two. Then one player seals four throws, none of which ends the visit.
import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../src/fake-discord/index.ts";
import { SLOW_LEAD } from "../../src/game/match/match.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { offers, openArena, press } from "../arena.ts";
import { commitsIn } from "../commits.ts";
import { figure, type Measure, timed } from "../figures.ts";
import { makeThrow, times } from "../play.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const PLAYERS = sized(60, 4);
const THROWS = SLOW_LEAD - 1;
const GIVE_UP_AFTER = 3 * MINUTE;
/** Longer than a channel's limit takes to renew, so that nothing is still queued. */
const QUIET = sized(6 * SECOND, SECOND);

export const league: Measure = async (build) => {
  const testbed = await Testbed.open(build, "rochambeau", { rateLimits: true });
  const { discord, storePath } = await testbed.start();
  const { host, table } = await openArena(testbed, { style: "league" });
  const players = times(PLAYERS, () => testbed.addPlayer());
  for (const player of players) await press(testbed, player, table, "join");
  await discord.quiet(300);

  const boards: Message[] = [];
  discord.on("messageCreate", (message) => offers(message, "slow-throw") && boards.push(message));
  const [requestsBefore, giveUpAt] = [discord.requestCount, Date.now() + GIVE_UP_AFTER];
  const ms = await timed(async () => {
    await press(testbed, host, table, "start");
    while (boards.length < PLAYERS / 2 && Date.now() < giveUpAt) await sleep(100);
  });
  await discord.quiet(QUIET);
  const opening = discord.requestCount - requestsBefore;
  const [board] = boards;
  const player = players.find(({ user }) => board?.pinged.includes(user.id));
  if (!board || !player || new Set(boards.flatMap(({ pinged }) => pinged)).size !== PLAYERS)
    throw new Error("The round did not call everyone.");

  const before = { requests: discord.requestCount, commits: commitsIn(storePath) };
  for (let thrown = 0; thrown < THROWS; thrown += 1) await makeThrow(testbed, { ...player, board });
  await discord.quiet(300);
  const requests = (discord.requestCount - before.requests) / THROWS;
  const commits = (commitsIn(storePath) - before.commits) / THROWS;
  await testbed.close();

  const limited = discord.rateLimitedCount;
  return [
    {
      measure: `A round opening in a league of ${PLAYERS}`,
      result: `${boards.length} boards in ${figure(ms / SECOND)} s, by ${opening} requests, with ${limited} answers of 429`,
      reference: "",
      target: { text: "no 429", met: limited === 0 },
    },
    {
      measure: "A throw in a fixture",
      result: `${figure(requests, 2)} request, ${figure(commits, 2)} commit`,
      reference: "",
      target: { text: "1 of each", met: requests === 1 && commits === 1 },
    },
  ];
};
