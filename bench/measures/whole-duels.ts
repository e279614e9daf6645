// Whole one-round duels a second, beside gamecord's: a challenge, its acceptance and two throws, until
// the result is on the board. Every pair is new to the bot, and has a channel to itself, since discord.js
// sends a channel's edits in turn. A hundred pairs take each step together, and then wait until the bot
// is idle, as people would: gamecord drops a click that comes before it has heard that its edit was taken.
import { SECOND } from "../../src/runtime/clock.ts";
import type { Build } from "../build.ts";
import { figure, interleave, type Measure, median, timed } from "../figures.ts";
import {
  command,
  enter,
  isOver,
  type Member,
  makeThrow,
  type Posted,
  press,
  sendClick,
} from "../load/crowd.ts";
import { times } from "../play.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const AT_ONCE = sized(100, 4);
const WAVES_IN_BURST = sized(5, 1);
const TURNS = sized({ warmUps: 3, repeats: 5 }, { warmUps: 0, repeats: 1 });
const LEAST_SHARE = 1;

/** It yields wherever its players must wait for the others. */
type Duel = (testbed: Testbed, first: Member, second: Member) => AsyncGenerator<void>;

async function* ourDuel(testbed: Testbed, first: Member, second: Member) {
  const board = await command(testbed, first, "play", { opponent: second.user, format: "round" });
  yield;
  await press(testbed, second, board, "accept");
  yield;
  const match = { sides: 2, throws: 0 } as const;
  await makeThrow(testbed, { member: first, board, match }, "rock");
  yield;
  await makeThrow(testbed, { member: second, board, match }, "paper");
  if (!isOver(board)) throw new Error(`A duel has no result: ${board.written}`);
}

async function* gamecordDuel(testbed: Testbed, first: Member, second: Member) {
  const edited = async (board: Posted, by = board.messageId) => {
    board.written = await testbed.load.nextEdit(by, board.fields);
  };
  const board = await command(testbed, first, "play", { opponent: second.user });
  await edited(board, board.origin);
  yield;
  await sendClick(testbed, second, board, "approve_accept");
  await edited(board);
  yield;
  await sendClick(testbed, first, board, "rps_r");
  yield;
  await sendClick(testbed, second, board, "rps_p");
  await edited(board);
  if (!board.written.includes(" won ")) throw new Error(`A duel has no result: ${board.written}`);
}

async function trial(build: Build, bot: "rochambeau" | "gamecord", duel: Duel) {
  const testbed = await Testbed.open(build, bot, { light: true });
  const channels = times(AT_ONCE, (at) => testbed.channel.guild?.addChannel({ name: `c${at}` }));
  await testbed.start();
  const newPairs = () =>
    channels.map((channel) => {
      const newcomer = () => enter(testbed, testbed.addPlayer(channel));
      return duel(testbed, newcomer(), newcomer());
    });

  async function burst() {
    const waves = times(WAVES_IN_BURST, newPairs);
    const before = await testbed.usage();
    const ms = await timed(async () => {
      for (const wave of waves) {
        for (let over = false; !over; ) {
          over = (await Promise.all(wave.map((each) => each.next()))).every(({ done }) => done);
          await testbed.ask("idle");
        }
      }
    });
    const after = await testbed.usage();
    const duels = WAVES_IN_BURST * AT_ONCE;
    return { perSecond: (SECOND * duels) / ms, cpuMs: (after.cpuMs - before.cpuMs) / duels };
  }
  return { testbed, burst };
}

export const wholeDuels: Measure = async (build) => {
  const trials = await Promise.all([
    trial(build, "rochambeau", ourDuel),
    trial(build, "gamecord", gamecordDuel),
  ]);
  const { ours, theirs } = await interleave(TURNS, {
    ours: trials[0].burst,
    theirs: trials[1].burst,
  });
  for (const { testbed } of trials) await testbed.close();

  const share = median(ours.map((each, turn) => each.perSecond / Number(theirs[turn]?.perSecond)));
  const rate = (bursts: typeof ours) => figure(median(bursts.map(({ perSecond }) => perSecond)));
  const cost = (bursts: typeof ours) =>
    `${figure(median(bursts.map(({ cpuMs }) => cpuMs)), 2)} ms of CPU each`;
  return [
    {
      measure: "Whole one-round duels per second, by new pairs",
      result: `${rate(ours)} (${figure(share, 2)}×); ${cost(ours)}`,
      reference: `gamecord ${rate(theirs)}; ${cost(theirs)}`,
      target: { text: `${LEAST_SHARE}× or more`, met: share >= LEAST_SHARE },
    },
  ];
};
