import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "../../src/db/transaction.ts";
import { venueOf } from "../../src/discord/interaction.ts";
import { type MessageRef, refAt } from "../../src/discord/messages/message-ref.ts";
import type { Channel, Message } from "../../src/fake-discord/index.ts";
import { REPLY } from "../../src/fake-discord/limits/callback.ts";
import { startDuel } from "../../src/features/matches/duel.ts";
import { matches } from "../../src/features/matches/match.ts";
import { saveMatch } from "../../src/features/matches/save.ts";
import { enrol } from "../../src/features/players/session.ts";
import { afterThrow } from "../../src/game/match/throw.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { systemClock } from "../../src/runtime/system-clock.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, median, timed } from "../figures.ts";
import { command, inFlight, makeThrow, times } from "../play.ts";
import { seed, seedBoard, visitOf } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const SERVERS = sized(500, 5);
const CHANNELS_EACH = 2;
/** Won by one side. The last is past a set, and so its result has a chart. */
const ROUNDS_PLAYED = [2, 6, 10, 18, 26];
const DUELS = SERVERS * CHANNELS_EACH * ROUNDS_PLAYED.length;
/** A check that the board is there, without which nobody may lose, and the edit. */
const NEEDED_EACH = 2;
const REQUESTS_A_SECOND = 50;

/** A clock that began before the bot did is begun again, so these begin once it is up. */
const SEED_AND_START = sized(25, 10) * SECOND;
/** Shorter than any server's, so that the benchmark does not idle. */
const CLOCK = SECOND;
const GIVE_UP_AFTER = 10 * MINUTE;
const BETWEEN_CLICKS = 100;

/** A board that answered an interaction, before the bot was started. */
async function boardWithToken(testbed: Testbed, channel: Channel) {
  const { discord } = testbed;
  const { delivery } = discord;
  discord.delivery = (interaction) =>
    interaction.acknowledge({ type: REPLY, data: { content: "A board" } }, []);
  const player = testbed.addPlayer(channel);
  const exchange = await discord.command(player.user, channel, "rps play", {
    format: "match",
    level: "random",
  });
  discord.delivery = delivery;
  const { id: origin, token, message: board } = exchange;
  if (!board) throw new Error("A board was not posted.");
  const unsent = refAt(venueOf(visitOf(player)), true);
  return { board, copy: { ...unsent, messageId: board.id, origin, token, tokenAt: Date.now() } };
}

interface Place {
  readonly channel: Channel;
  readonly rounds: number;
  readonly copy: MessageRef;
}

/** A rated duel in which one side has thrown. */
async function seedDuel(tx: Transaction, testbed: Testbed, { channel, rounds, copy }: Place) {
  const visit = visitOf(testbed.addPlayer(channel));
  const players = [
    await enrol(tx, visit),
    await enrol(tx, visitOf(testbed.addPlayer(channel))),
  ] as const;
  let duel = await startDuel(tx, {
    venue: venueOf(visit),
    players,
    format: "match",
    longestClock: CLOCK,
    inherits: { copies: [copy] },
  });
  for (let round = 0; round < rounds; round += 1) {
    duel = afterThrow(afterThrow(duel, 0, "rock", tx.now), 1, "scissors", tx.now);
  }
  await saveMatch(tx, afterThrow(duel, 0, "rock", tx.now));
  return duel.id;
}

const showsResult = ({ content }: Message) => content.includes(" wins");

/** Times solo throws, one at a time, until `done`. A click that is not answered in 3 s stops the run. */
async function clickUntil(testbed: Testbed, done: () => boolean): Promise<number[]> {
  const samples: number[] = [];
  while (!done()) {
    const seat = await command(testbed, testbed.addPlayer(), "play", {
      format: "slam",
      level: "random",
    });
    for (let round = 0; round < 20 && !done(); round += 1) {
      samples.push(await timed(() => makeThrow(testbed, seat)));
      await sleep(BETWEEN_CLICKS);
    }
  }
  return samples;
}

async function storm(build: Build, tokens: boolean) {
  const testbed = await Testbed.open(build, "rochambeau", { record: true, rateLimits: true });
  const { discord } = testbed;
  const channels = times(SERVERS, () => discord.addGuild({ name: "Bench" })).flatMap((guild) =>
    times(CHANNELS_EACH, () => guild.addChannel({ name: "games" })),
  );
  const places = channels.flatMap((channel) =>
    ROUNDS_PLAYED.map((rounds) => ({ channel, rounds })),
  );
  const boards = await inFlight(1, places, async (place) => ({
    ...place,
    ...(await (tokens ? boardWithToken : seedBoard)(testbed, place.channel)),
  }));
  const thrownAt = Date.now() + SEED_AND_START;
  const dueAt = thrownAt + CLOCK;
  const ids = await seed(
    testbed,
    (db) => inFlight(50, boards, (board) => db.transact((tx) => seedDuel(tx, testbed, board))),
    { ...systemClock, now: () => thrownAt },
  );
  await testbed.start();
  if (Date.now() > thrownAt) throw new Error("The bot was not up before the clocks began.");

  const startUp = discord.requestCount;
  await sleep(dueAt - Date.now());
  const allRight = () => boards.every(({ board }) => showsResult(board));
  const clicks = await clickUntil(testbed, () => allRight() || Date.now() > dueAt + GIVE_UP_AFTER);
  await testbed.close();
  if (!allRight()) throw new Error("Some boards never showed their result.");

  const decidedAt = await seed(testbed, (db) =>
    inFlight(50, ids, async (id) => {
      const result = (await db.transact((tx) => tx.get(matches, id)))?.result;
      if (result?.ending !== "time") throw new Error("A duel was not decided on time.");
      return result.at;
    }),
  );
  const stormed = new Set(channels.map(({ guild }) => guild?.id));
  return {
    decided: Math.max(...decidedAt) - dueAt,
    shown: Math.max(...boards.map(({ board }) => board.editedAt ?? 0)) - dueAt,
    charts: boards.filter(({ board }) => board.attachments.length > 0).length,
    requests: discord.requests
      .slice(startUp)
      .filter(({ guildId }) => guildId && stormed.has(guildId)).length,
    limited: discord.rateLimitedCount,
    clicks,
  };
}

const seconds = (ms: number) => `${figure(ms / SECOND, 1)} s`;

/**
 * Five duels in each of 1,000 channels run out of time at once, under Discord's limits: 50 requests a
 * second as the bot, 5 in 5 s a channel, and 5 in 2 s a token. Meanwhile someone throws every 100 ms.
 * It happens twice: to boards with a token, as a live duel's has, and to boards that only their channel
 * reaches. Times run from the deadline to the last stored result, and to the last edit.
 */
export const deadlines: Measure = async (build) => {
  const [live, old] = [await storm(build, true), await storm(build, false)];
  const least = ((DUELS * NEEDED_EACH) / REQUESTS_A_SECOND) * SECOND;
  const clicks = [...live.clicks, ...old.clicks];
  const slowest = Math.max(...clicks);
  return [
    {
      measure: `${figure(DUELS)} deadlines at once, with tokens: all shown`,
      result: `${seconds(live.shown)} (decided ${seconds(live.decided)}; ${figure(live.charts)} charts)`,
      reference: "",
      target: { text: "within 60 s", met: live.shown <= MINUTE },
    },
    {
      measure: "The same, without tokens",
      result: `${seconds(old.shown)} (${figure(old.shown / least, 2)}×; ${figure(old.charts)} charts)`,
      reference: `Discord's limit ${seconds(least)}`,
      target: { text: "within 1.1×", met: old.shown / least <= 1.1 },
    },
    {
      measure: "Requests for each deadline",
      result: `${figure(live.requests / DUELS, 2)} with tokens, ${figure(old.requests / DUELS, 2)} without`,
      reference: "",
      target: {
        text: "a check and an edit",
        met: Math.max(live.requests, old.requests) <= DUELS * NEEDED_EACH,
      },
    },
    {
      measure: "Requests answered 429 meanwhile",
      result: figure(live.limited + old.limited),
      reference: "",
      target: { text: "none", met: live.limited + old.limited === 0 },
    },
    {
      measure: `The slowest of ${figure(clicks.length)} clicks meanwhile`,
      result: `${figure(slowest)} ms (median ${figure(median(clicks), 1)} ms)`,
      reference: "",
      target: { text: "within 3 s", met: slowest <= 3 * SECOND },
    },
  ];
};
