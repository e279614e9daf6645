// Arenas of 500 and of 50 on SQLite, where every entrant has a result. 300 presses of Play next and 150
// deciding throws in each, one at a time.
import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../src/fake-discord/index.ts";
import { MOST_ENTRANTS } from "../../src/features/arena/arena.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { READING_TIME } from "../../test/support/reading.ts";
import { offers, openArena, press } from "../arena.ts";
import type { Build } from "../build.ts";
import { interleave, type Measure, slowdownRow, timed } from "../figures.ts";
import { idOf, inFlight, type Seat, times } from "../play.ts";
import type { Player } from "../player.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const MANY = sized(MOST_ENTRANTS, 12);
const FEW = sized(50, 6);
/** In each, as many as `FEW` play a duel. The warm-up gives every entrant a result. */
const WAVES = { warmUps: MANY / FEW, repeats: sized(6, 1) };
const PAIRED_WITHIN = 10 * SECOND;

function next<Item>(queue: Item[]): Item {
  const item = queue.shift();
  if (item === undefined) throw new RangeError("Nobody is left to click.");
  return item;
}

/** A running arena of one-point duels, whose entrants take turns, and the steps of a wave. */
async function openCrowded(build: Build, size: number) {
  const testbed = await (await Testbed.open(build, "rochambeau")).start();
  const { host, table } = await openArena(testbed, { format: "point" });
  await press(testbed, host, table, "start");
  const idle = times(size, () => testbed.addPlayer());
  const [looking, losers]: [Seat[], Seat[]] = [[], []];

  async function answerTo(player: Player, on: Message, action: string): Promise<Message> {
    const { message } = await press(testbed, player, on, action);
    if (!message) throw new Error("A click was not answered within 3 s.");
    return message;
  }
  return {
    testbed,
    playNext: () =>
      timed(async () => {
        const player = next(idle);
        looking.push({ ...player, board: await answerTo(player, table, "play-next") });
      }),
    /** Winners go back to the queue ahead of losers, so that no two are about to meet again. */
    async firstThrows(): Promise<void> {
      const deadline = Date.now() + PAIRED_WITHIN;
      while (!looking.every(({ board }) => offers(board, "throw"))) {
        if (Date.now() > deadline) throw new Error("Play next did not lead to a board.");
        await sleep(50);
      }
      await sleep(READING_TIME);
      const winners = new Map<string, Seat>();
      for (const seat of looking.splice(0)) {
        const duel = idOf(seat.board, "throw");
        if (winners.has(duel)) losers.push(seat);
        else winners.set(duel, seat);
      }
      await inFlight(4, [...winners.values()], (seat) =>
        answerTo(seat, seat.board, "throw:.+:paper"),
      );
      idle.push(...winners.values(), ...losers);
      await testbed.discord.quiet();
    },
    async decidingThrow(): Promise<number> {
      const seat = next(losers);
      const ms = await timed(() => answerTo(seat, seat.board, "throw:.+:rock"));
      if (!offers(seat.board, "play-next")) throw new Error("A throw did not end its duel.");
      return ms;
    },
  };
}

const CLICKS = [
  ["playNext", "Play next"],
  ["decidingThrow", "The throw that ends a duel"],
] as const;

export const arenaScale: Measure = async (build) => {
  const [small, large] = [await openCrowded(build, FEW), await openCrowded(build, MANY)];
  const inTurn = (click: (typeof CLICKS)[number][0], repeats: number) =>
    interleave({ warmUps: 0, repeats }, { few: small[click], many: large[click] });

  async function playWave() {
    const playNext = await inTurn("playNext", FEW);
    await Promise.all([small.firstThrows(), large.firstThrows()]);
    return { playNext, decidingThrow: await inTurn("decidingThrow", FEW / 2) };
  }
  const { waves } = await interleave(WAVES, { waves: playWave });
  for (const { testbed } of [small, large]) await testbed.close();

  return CLICKS.map(([click, name]) => {
    const samples = (size: "few" | "many") => waves.flatMap((wave) => wave[click][size]);
    const baseline = { name: `with ${FEW}:`, samples: samples("few") };
    return slowdownRow(`${name}, with ${MANY} in an arena`, samples("many"), baseline, 1.5);
  });
};
