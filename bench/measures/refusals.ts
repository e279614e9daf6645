// 1,000 slow duels, each in a channel of its own, for an hour of the bot's clock, which moves in steps of 10 s.
// A tenth of the channels refuse the bot: hidden from it, closed to its posts, or private threads without it.
// Every turn is called at once, with no token left to follow up. At the half hour every player who is awaited
// throws, so that all are called again. The count is the fake Discord's, of its answers of 401, 403 and 429.

import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import type { Transaction } from "../../src/db/transaction.ts";
import { venueOf } from "../../src/discord/interaction.ts";
import type { Channel } from "../../src/fake-discord/index.ts";
import { slowThrowAction } from "../../src/features/matches/buttons.ts";
import { newDuel } from "../../src/features/matches/duel.ts";
import { matches } from "../../src/features/matches/match.ts";
import { enrol, saveSession } from "../../src/features/players/session.ts";
import { afterThrow } from "../../src/game/match/throw.ts";
import { withTurn } from "../../src/game/match/turns.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { fakeClock } from "../../test/support/fake-clock.ts";
import { figure, type Measure } from "../figures.ts";
import { inFlight, times } from "../play.ts";
import { seed, seedBoard, visitOf } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const DUELS = sized(1000, 30);
const STEP = 10 * SECOND;
const WINDOW = 10 * MINUTE;
const MOST_INVALID = 1000;
const INVALID = [401, 403, 429];

const refuses = (at: number) => at % 10 === 0;

function addChannel({ discord }: Testbed, at: number): Channel {
  const way = refuses(at) ? at % 3 : null;
  const kind = way === 0 ? "private-thread" : "text";
  const channel = discord.addGuild({ name: "Bench" }).addChannel({ name: "games", kind });
  if (way === 1) channel.hideFrom(discord.bot);
  if (way === 2) channel.botPermissions.delete("SendMessages");
  return channel;
}

/** The first player has just sealed a throw, on a board that the bot believes it can reach. */
async function seedDuel(tx: Transaction, testbed: Testbed, channel: Channel) {
  const [host, rival] = [testbed.addPlayer(channel), testbed.addPlayer(channel)];
  for (const { user } of [host, rival]) channel.threadMembers.add(user);
  const thread = channel.parent && { refuge: null };
  const pair = [await enrol(tx, visitOf(host)), await enrol(tx, visitOf(rival))] as const;
  const { copy } = seedBoard(testbed, channel);
  const fresh = await newDuel(tx, {
    venue: venueOf({ ...visitOf(host), thread }),
    players: pair,
    format: "set",
    pace: "slow",
    unrated: "asked",
  });
  const duel = withTurn(afterThrow(fresh, 0, "rock", tx.now), tx.now);
  tx.put(matches, duel.id, { ...duel, copies: [{ ...copy, thread }] });
  for (const session of pair) saveSession(tx, { ...session, slow: [duel.id] });
  return { ...rival, id: duel.id };
}

export const refusals: Measure = async (build) => {
  const clock = fakeClock();
  const testbed = await Testbed.open(build, "rochambeau", { clock, record: true });
  const { discord } = testbed;
  const channels = times(DUELS, (at) => addChannel(testbed, at));
  const seats = await seed(
    testbed,
    (db) =>
      inFlight(50, channels, (channel) => db.transact((tx) => seedDuel(tx, testbed, channel))),
    clock,
  );
  let calls = 0;
  discord.on("messageCreate", ({ pinged }) => {
    calls += pinged.length;
  });
  const quiet = { say() {}, log: { write() {} } };
  const bot = await startBot(botSettings({ ...testbed.settings, BACKUP_DIR: "off" }), clock, quiet);

  async function answerCall({ user, channel, id }: (typeof seats)[number]) {
    const board = channel.messages.at(-1);
    const customId = slowThrowAction.id({ match: id, first: 1, second: 0, move: "paper" });
    if (!board || !(await discord.click(user, board, { customId })).answered)
      throw new Error("A throw was not answered.");
  }

  /** How many had been invalid by the end of each step. */
  const totals: number[] = [];
  for (let elapsed = 0; elapsed < HOUR; elapsed += STEP) {
    if (elapsed === HOUR / 2) await inFlight(10, seats, answerCall);
    await clock.advance(STEP);
    await bot.idle();
    totals.push(discord.requests.filter(({ status }) => INVALID.includes(status)).length);
  }
  await bot.stop();
  await testbed.close({ refusalsExpected: true });

  const open = channels.filter((_, at) => !refuses(at)).length;
  if (calls < 2 * open) throw new Error(`Only ${calls} of ${2 * open} calls were delivered.`);
  const worst = Math.max(...totals.map((total, at) => total - (totals[at - WINDOW / STEP] ?? 0)));
  return [
    {
      measure: `Invalid requests in the worst 10 minutes, with ${figure(DUELS)} slow duels`,
      result: `${figure(worst)} (${figure(totals.at(-1) ?? 0)} in the hour)`,
      reference: "Discord bans at 10,000",
      target: { text: `under ${figure(MOST_INVALID)}`, met: worst < MOST_INVALID },
    },
  ];
};
