// A discord.js bot with a /ping, with and without `attach` on SQLite, and no Node flags. Five starts of
// each, until ready, then 2 s idle; 1,000 pings with no delay on the wire.
import { setTimeout as sleep } from "node:timers/promises";
import type { Build } from "../build.ts";
import {
  figure,
  interleave,
  type Measure,
  median,
  type Row,
  slowdownRow,
  timed,
} from "../figures.ts";
import { makeThrow, startDuel } from "../play.ts";
import type { Player } from "../player.ts";
import { sized } from "../size.ts";
import { type BotName, Testbed } from "../testbed.ts";

const IDLE_MS = sized(2000, 0);
const ROUNDS = 5;

async function startUp(build: Build, bot: BotName) {
  const testbed = await Testbed.open(build, bot);
  const ms = await timed(() => testbed.start());
  await sleep(IDLE_MS);
  const { residentMb } = await testbed.usage();
  await testbed.close();
  return { ms, residentMb };
}

/** With no delay on the wire, which would hide what is added. */
function ping({ discord }: Testbed, { user, channel }: Player): Promise<number> {
  return timed(async () => {
    const { message } = await discord.command(user, channel, "ping");
    if (message?.content !== "Pong") throw new Error("The host did not answer its own command.");
  });
}

async function requestsPerThrow(testbed: Testbed): Promise<number> {
  const { discord } = testbed;
  const seats = await startDuel(testbed, { format: "match" });
  await discord.quiet();
  const before = discord.requestCount;
  for (let round = 0; round < ROUNDS; round += 1) {
    await makeThrow(testbed, seats[0], "Rock");
    await makeThrow(testbed, seats[1], "Paper");
  }
  await discord.quiet();
  return (discord.requestCount - before) / (2 * ROUNDS);
}

export const attach: Measure = async (build) => {
  const starts = await interleave(
    { warmUps: 0, repeats: sized(5, 1) },
    { host: () => startUp(build, "host"), attached: () => startUp(build, "attached") },
  );
  function added(measure: string, of: "ms" | "residentMb", unit: string, limit: number): Row {
    const level = (bot: keyof typeof starts) => median(starts[bot].map((start) => start[of]));
    const more = level("attached") - level("host");
    return {
      measure,
      result: `${figure(more)} ${unit}`,
      reference: `the host alone ${figure(level("host"))} ${unit}`,
      target: { text: `${figure(limit)} ${unit} at most`, met: more <= limit },
    };
  }

  async function open(bot: BotName) {
    const testbed = await Testbed.open(build, bot);
    testbed.discord.seedCommand({ name: "ping", description: "Ping" });
    return [await testbed.start(), testbed.addPlayer()] as const;
  }
  const [host, attached] = [await open("host"), await open("attached")];
  const pings = await interleave(
    { warmUps: sized(300, 1), repeats: sized(1000, 2) },
    { host: () => ping(...host), attached: () => ping(...attached) },
  );
  const requests = await requestsPerThrow(attached[0]);
  for (const [testbed] of [host, attached]) await testbed.close();

  const alone = { name: "the host alone", samples: pings.host };
  return [
    added("Resident memory that `attach` adds, idle", "residentMb", "MB", 40),
    added("Time that it adds to the host's start", "ms", "ms", 1000),
    slowdownRow("The host's own command, to its answer", pings.attached, alone, 1.05),
    {
      measure: "Requests per throw, attached",
      result: figure(requests, 1),
      reference: "",
      target: { text: "1", met: requests === 1 },
    },
  ];
};
