import { setTimeout as sleep } from "node:timers/promises";
import type { Transaction } from "../../src/db/transaction.ts";
import { NOT_SHOWN } from "../../src/discord/messages/message-ref.ts";
import type { Channel, Message } from "../../src/fake-discord/index.ts";
import { attemptId, attempts } from "../../src/features/daily/records.ts";
import { serversToday } from "../../src/features/daily/today.ts";
import { enrol } from "../../src/features/players/session.ts";
import { amendServer } from "../../src/features/servers/server.ts";
import { PUZZLE_VERSION } from "../../src/game/daily/calendar.ts";
import { writeRound } from "../../src/game/match/rounds.ts";
import { DAY, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { figure, type Measure, median, timed } from "../figures.ts";
import { command, inFlight, makeThrow, times } from "../play.ts";
import type { Player } from "../player.ts";
import { rank, seed, seedNoticeboard, visitOf } from "../seed.ts";
import { BRIEF, sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const SERVERS = sized(1000, 5);
const RANKED = 10;
const POSTED_WITHIN = MINUTE;
const GIVE_UP_AFTER = 5 * MINUTE;
const BETWEEN_CLICKS = 100;

/** The offset from UTC at which it is then midnight. */
function zoneWithMidnightAt(at: number): string {
  const sinceMidnight = new Date(at % DAY).toISOString().slice(11, 16);
  return `-${sinceMidnight}`;
}

async function solve(tx: Transaction, guildId: string, solver: Player): Promise<void> {
  const { player } = await enrol(tx, visitOf(solver));
  const { day, endsAt } = await serversToday(tx, guildId);
  const id = attemptId(day, player);
  const rounds = writeRound(["paper", "rock"]).repeat(5);
  const solved = { version: PUZZLE_VERSION, rounds, listed: { [guildId]: true }, streak: 1 };
  tx.put(attempts, id, { id, day, endsAt, player, ...solved, ...NOT_SHOWN });
}

const countsASolver = (board: Message | undefined) =>
  board?.embeds[0]?.description?.includes("Solved today") === true;

/** Times solo throws on each bot in turn, until `done`. */
async function clickUntil(testbeds: readonly Testbed[], done: () => boolean) {
  const samples = testbeds.map((): number[] => []);
  do {
    const seats = await inFlight(1, testbeds, async (testbed) => ({
      testbed,
      seat: await command(testbed, testbed.addPlayer(), "play", { format: "slam" }),
    }));
    for (let round = 0; round < 20; round += 1) {
      for (const [at, { testbed, seat }] of seats.entries()) {
        samples[at]?.push(await timed(() => makeThrow(testbed, seat)));
        await sleep(BETWEEN_CLICKS);
      }
    }
  } while (!done());
  return samples;
}

/**
 * Each server has a full top ten and a solved puzzle, so its noticeboard must be edited after midnight.
 * That is under Discord's limits, while someone throws, in turn, on this bot and on one with no noticeboard.
 */
export const noticeboards: Measure = async (build) => {
  const options = { record: true, rateLimits: true };
  const testbed = await Testbed.open(build, "rochambeau", options);
  const control = await (await Testbed.open(build, "rochambeau", options)).start();
  const channels = times(SERVERS, () => testbed.addServer());
  const dueAt = await seed(testbed, async (db) => {
    const members = (channel: Channel) => times(RANKED, () => testbed.addPlayer(channel));
    await inFlight(20, channels, (channel) => rank(db, members(channel)));
    const at = Math.ceil((Date.now() + POSTED_WITHIN) / MINUTE) * MINUTE;
    await inFlight(20, channels, (channel) =>
      db.transact(async (tx) => {
        const guildId = channel.guild?.id ?? "";
        await amendServer(tx, guildId, { timezone: zoneWithMidnightAt(at) });
        await solve(tx, guildId, testbed.addPlayer(channel));
        await seedNoticeboard(tx, channel);
      }),
    );
    return at;
  });
  await testbed.start();
  const waiting = () => channels.filter(({ messages }) => countsASolver(messages[0])).length;
  while (waiting() < SERVERS && Date.now() < dueAt) await sleep(SECOND);
  if (waiting() < SERVERS) throw new Error("The noticeboards were not up by midnight.");

  const [before, bots] = [testbed.discord.requestCount, [testbed, control]];
  await clickUntil(bots, () => BRIEF || Date.now() >= dueAt);
  const [clicks = [], others = []] = await clickUntil(
    bots,
    () => BRIEF || waiting() === 0 || Date.now() > dueAt + GIVE_UP_AFTER,
  );
  await Promise.all([testbed.close(), control.close()]);
  const { requests, rateLimitedCount } = testbed.discord;
  const edits = requests.slice(before).filter(({ method }) => method === "PATCH").length;
  const last = Math.max(dueAt, ...channels.map(({ messages }) => messages[0]?.editedAt ?? 0));
  const summary = (ms: number[]) =>
    `${figure(median(ms), 1)} ms (slowest ${figure(Math.max(...ms))} ms)`;
  const ratio = median(clicks) / median(others);
  return [
    {
      measure: `${figure(SERVERS)} noticeboards at midnight`,
      result: `${figure(edits)} edits in ${figure((last - dueAt) / SECOND)} s, ${rateLimitedCount} answered 429`,
      reference: "",
      target: { text: "one each, no 429", met: edits === SERVERS && rateLimitedCount === 0 },
    },
    {
      measure: "A click meanwhile, median",
      result: `${summary(clicks)}, ${figure(ratio, 2)}×`,
      reference: `with no noticeboards ${summary(others)}`,
      target: { text: "within 1.1×", met: ratio <= 1.1 },
    },
  ];
};
