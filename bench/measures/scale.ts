import { standingsAction } from "../../src/features/standings/embed.ts";
import type { Build } from "../build.ts";
import { figure, interleave, type Measure, slowdownRow, timed } from "../figures.ts";
import { command, inFlight, makeThrow, type Seat, times } from "../play.ts";
import { rank, seed } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const TURNS = sized({ warmUps: 200, repeats: 300 }, { warmUps: 5, repeats: 5 });
const MANY = sized(100_000, 1000);
const FEW = MANY / 10;
const ROWS_ON_A_PAGE = 10;

/** A bot whose one server has `size` ranked players, and the things to time on it. */
async function openLadder(build: Build, size: number) {
  const testbed = await Testbed.open(build, "rochambeau");
  const players = times(size, () => testbed.addPlayer());
  await seed(testbed, (db) => rank(db, players));
  await testbed.start();

  // A different player for each sample, taken evenly from the whole store.
  const gap = size / (TURNS.warmUps + TURNS.repeats);
  const sample = players.filter((_, place) => place % gap === 0);
  const matches = await inFlight(20, sample, (player) =>
    command(testbed, player, "play", { format: "match", level: "random" }),
  );
  const standings = await inFlight(20, sample, (player) => command(testbed, player, "standings"));
  const pages = size / ROWS_ON_A_PAGE;

  const turnTo = (page: number) => async (seat: Seat) => {
    const customId = standingsAction.id({ ranking: "duels", season: 1, page, key: "next" });
    const { callbackType, message } = await testbed.discord.click(seat.user, seat.board, {
      customId,
    });
    const onward = standingsAction.id({ ranking: "duels", season: 1, page: page + 1, key: "next" });
    if (!callbackType || !JSON.stringify(message?.components).includes(`"${onward}"`)) {
      throw new Error(`Page ${page} of ${pages} was not shown.`);
    }
  };
  const trial = (seats: Seat[], act: (seat: Seat) => Promise<unknown>) => (turn: number) => {
    const seat = seats[turn];
    if (!seat) throw new RangeError(`There is no player for turn ${turn}.`);
    return timed(() => act(seat));
  };
  return {
    testbed,
    click: trial(matches, (seat) => makeThrow(testbed, seat)),
    firstPage: trial(standings, turnTo(1)),
    middlePage: trial(standings, turnTo(pages / 2)),
    stats: trial(standings, (seat) => command(testbed, seat, "stats")),
  };
}

const ACTS = [
  ["click", "A click"],
  ["firstPage", "The first standings page"],
  ["middlePage", "The middle standings page"],
  ["stats", "A player's stats and place"],
] as const;

/** Medians of 300 of each act, by different players, in a server where all are rated. The two sizes take turns. */
export const scale: Measure = async (build) => {
  const small = await openLadder(build, FEW);
  const large = await openLadder(build, MANY);
  const rows = [];
  for (const [act, name] of ACTS) {
    const { few, many } = await interleave(TURNS, { few: small[act], many: large[act] });
    const baseline = { name: `with ${figure(FEW)}:`, samples: few };
    rows.push(slowdownRow(`${name}, with ${figure(MANY)} players`, many, baseline, 1.5));
  }
  await small.testbed.close();
  await large.testbed.close();
  return rows;
};
