import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "../../src/db/transaction.ts";
import { venueOf } from "../../src/discord/interaction.ts";
import type { Channel, Message } from "../../src/fake-discord/index.ts";
import { newDuel, startDuel } from "../../src/features/matches/duel.ts";
import { matches } from "../../src/features/matches/match.ts";
import { saveMatch } from "../../src/features/matches/save.ts";
import { enrol } from "../../src/features/players/session.ts";
import { afterThrow } from "../../src/game/match/throw.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { systemClock } from "../../src/runtime/system-clock.ts";
import { figure, type Measure, median, timed } from "../figures.ts";
import { command, inFlight, makeThrow, times } from "../play.ts";
import { seed, seedBoard, visitOf } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const SERVERS = sized(500, 5);
const CHANNELS_EACH = 2;
/** Won by one side. The last is past a set, and so its result has a chart. */
const ROUNDS_PLAYED = [2, 6, 10, 18, 26];
const EDITS_A_SECOND = 50;

/** A clock that began before the bot did is begun again, so these begin once it is up. */
const SEED_AND_START = sized(25, 10) * SECOND;
/** Shorter than any server's, so that the benchmark does not idle. */
const CLOCK = SECOND;
const GIVE_UP_AFTER = 10 * MINUTE;
const BETWEEN_CLICKS = 100;

/** A rated duel in which one side has thrown. */
async function seedDuel(tx: Transaction, testbed: Testbed, channel: Channel, rounds: number) {
  const visit = visitOf(testbed.addPlayer(channel));
  const players = [
    await enrol(tx, visit),
    await enrol(tx, visitOf(testbed.addPlayer(channel))),
  ] as const;
  const { board, copy } = seedBoard(testbed, channel);
  const fresh = await newDuel(tx, venueOf(visit), players, "match");
  let duel = { ...fresh, copies: [copy], clock: CLOCK };
  await startDuel(tx, players, duel, players[0], tx.now);
  for (let round = 0; round < rounds; round += 1) {
    duel = afterThrow(afterThrow(duel, 0, "rock", tx.now), 1, "scissors", tx.now);
  }
  await saveMatch(tx, afterThrow(duel, 0, "rock", tx.now));
  return { id: duel.id, board };
}

const showsResult = ({ content }: Message) => content.includes(" wins");

/** Times solo throws, one at a time, until `done`. A click that is not answered in 3 s stops the run. */
async function clickUntil(testbed: Testbed, done: () => boolean): Promise<number[]> {
  const samples: number[] = [];
  while (!done()) {
    const seat = await command(testbed, testbed.addPlayer(), "play", { format: "slam" });
    for (let round = 0; round < 20 && !done(); round += 1) {
      samples.push(await timed(() => makeThrow(testbed, seat)));
      await sleep(BETWEEN_CLICKS);
    }
  }
  return samples;
}

export const deadlines: Measure = async (build) => {
  const testbed = await Testbed.open(build, "rochambeau", { record: true, rateLimits: true });
  const channels = times(SERVERS, () => testbed.discord.addGuild({ name: "Bench" })).flatMap(
    (guild) => times(CHANNELS_EACH, () => guild.addChannel({ name: "games" })),
  );
  const thrownAt = Date.now() + SEED_AND_START;
  const dueAt = thrownAt + CLOCK;
  const places = channels.flatMap((channel) =>
    ROUNDS_PLAYED.map((rounds) => ({ channel, rounds })),
  );
  const duels = await seed(
    testbed,
    (db) =>
      inFlight(50, places, ({ channel, rounds }) =>
        db.transact((tx) => seedDuel(tx, testbed, channel, rounds)),
      ),
    { ...systemClock, now: () => thrownAt },
  );
  await testbed.start();
  if (Date.now() > thrownAt) throw new Error("The bot was not up before the clocks began.");

  await sleep(dueAt - Date.now());
  const allRight = () => duels.every(({ board }) => showsResult(board));
  const clicks = await clickUntil(testbed, () => allRight() || Date.now() > dueAt + GIVE_UP_AFTER);
  await testbed.close();
  if (!allRight()) throw new Error("Some boards never showed their result.");

  const decidedAt = await seed(testbed, (db) =>
    inFlight(50, duels, async ({ id }) => {
      const result = (await db.transact((tx) => tx.get(matches, id)))?.result;
      if (result?.ending !== "time") throw new Error("A duel was not decided on time.");
      return result.at;
    }),
  );
  const decided = Math.max(...decidedAt) - dueAt;
  const shown = Math.max(...duels.map(({ board }) => board.editedAt ?? 0)) - dueAt;
  const least = (duels.length / EDITS_A_SECOND) * SECOND;
  const charts = duels.filter(({ board }) => board.attachments.length > 0).length;
  const slowest = Math.max(...clicks);
  const seconds = (ms: number) => `${figure(ms / SECOND, 1)} s`;
  return [
    {
      measure: `${figure(duels.length)} deadlines at once: all decided`,
      result: seconds(decided),
      reference: "",
      target: { text: "within 60 s", met: decided <= MINUTE },
    },
    {
      measure: `All their boards show the result, ${figure(charts)} with a chart`,
      result: `${seconds(shown)} (${figure(shown / least, 2)}×)`,
      reference: `Discord's limit ${seconds(least)}`,
      target: { text: "within 1.1×", met: shown / least <= 1.1 },
    },
    {
      measure: "Requests answered 429 meanwhile",
      result: figure(testbed.discord.rateLimitedCount),
      reference: "",
    },
    {
      measure: `The slowest of ${figure(clicks.length)} clicks meanwhile`,
      result: `${figure(slowest)} ms (median ${figure(median(clicks), 1)} ms)`,
      reference: "",
      target: { text: "within 3 s", met: slowest <= 3 * SECOND },
    },
  ];
};
