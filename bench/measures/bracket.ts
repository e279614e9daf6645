// Three cups of 64, with pictures and with files refused.
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Message } from "../../src/fake-discord/index.ts";
import { PLAYERS } from "../../src/game/bracket/bracket.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { READING_TIME } from "../../test/support/reading.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, median, timed } from "../figures.ts";
import { command, idOf, inFlight, times } from "../play.ts";
import type { Player } from "../player.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const CUPS = sized(3, 1);
const CLICKS_IN_FLIGHT = 4;
const BETWEEN_RESULTS = sized(150, 10);
const MOST_MB = 250;

/** Plays a full cup of one-point pairings, and gives the time of every click after its start. */
async function playCup(testbed: Testbed, channel: Channel): Promise<number[]> {
  const { discord } = testbed;
  const organiser = discord.addUser({ name: "Organiser" });
  channel.guild?.addMember(organiser, { manager: true });
  const host = { user: organiser, channel };
  const { board: bracket } = await command(testbed, host, "tournament", { format: "point" });
  const samples: number[] = [];
  async function press({ user }: Player, on: Message, action: string): Promise<Message> {
    const exchange = discord.click(user, on, { customId: idOf(on, action) });
    samples.push(await timed(() => exchange));
    const { message } = await exchange;
    if (!message) throw new Error("A click was not answered within 3 s.");
    return message;
  }

  let left = times(PLAYERS.max, () => testbed.addPlayer(channel));
  for (const player of left) await press(player, bracket, "join");
  await press(host, bracket, "start");
  samples.length = 0;
  while (left.length > 1) {
    const answers = await inFlight(CLICKS_IN_FLIGHT, left, (each) => press(each, bracket, "ready"));
    // The second Ready of each pairing is answered with its board.
    const boards = answers.filter((answer) => !answer.ephemeralFor);
    const pairs = boards.map((board) => {
      const shown = JSON.stringify(board.embeds);
      const [winner, loser] = left.filter(({ user }) => RegExp(`${user.name}\\b`).test(shown));
      if (!winner || !loser) throw new Error("A pairing did not begin.");
      return { board, winner, loser };
    });
    // Or the throw of whoever was Ready last would be taken for a double click.
    await sleep(READING_TIME);
    for (const { board, winner, loser } of pairs) {
      await press(winner, board, "throw:.+:paper");
      await press(loser, board, "throw:.+:rock");
      await sleep(BETWEEN_RESULTS);
    }
    left = pairs.map(({ winner }) => winner);
  }
  await sleep(SECOND);
  if (left.length !== 1 || bracket.components.length > 0) throw new Error("A cup did not end.");
  return samples;
}

async function playCups(build: Build, withPictures: boolean) {
  const testbed = await Testbed.open(build, "rochambeau", { record: true });
  // Once refused, the bot draws no more pictures for this channel.
  if (!withPictures) {
    testbed.discord.latency = ({ files }) => {
      if (files.length > 0) testbed.discord.failNext({ method: "PATCH", status: 403 });
      return {};
    };
  }
  await testbed.start();
  const clicks: number[] = [];
  for (let cup = 0; cup < CUPS; cup += 1) clicks.push(...(await playCup(testbed, testbed.channel)));
  const usage = await testbed.usage();
  const edits = testbed.discord.requests.filter(({ files }) => files.length > 0).length;
  await testbed.close();
  return { ...usage, clicks, edits };
}

export const bracket: Measure = async (build) => {
  const [text, drawn] = [await playCups(build, false), await playCups(build, true)];
  const clicks = (all: number[]) =>
    `median ${figure(median(all), 1)} ms, slowest ${figure(Math.max(...all))} ms`;
  return [
    {
      measure: `${figure(drawn.clicks.length)} clicks in ${CUPS} cups of 64`,
      result: clicks(drawn.clicks),
      reference: `as text: ${clicks(text.clicks)}`,
      target: { text: "within 3 s", met: Math.max(...drawn.clicks) <= 3 * SECOND },
    },
    {
      measure: "The main thread's busy time",
      result: `${figure(drawn.busyMs)} ms, with ${figure(drawn.edits)} pictures sent`,
      reference: `as text: ${figure(text.busyMs)} ms, with ${figure(text.edits)}`,
    },
    {
      measure: "Peak memory",
      result: `${figure(drawn.peakMb)} MB`,
      reference: `as text: ${figure(text.peakMb)} MB`,
      target: { text: `under ${MOST_MB} MB`, met: drawn.peakMb < MOST_MB },
    },
  ];
};
