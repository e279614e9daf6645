// One visit of six throws, the last of which calls the rival. Then 300 clicks, each in another duel,
// with 100,000 slow duels waiting and with 10,000. Every player has five.
import type { Transaction } from "../../src/db/transaction.ts";
import { venueOf } from "../../src/discord/interaction.ts";
import { slowThrowAction } from "../../src/features/matches/buttons.ts";
import { newDuel } from "../../src/features/matches/duel.ts";
import { matches } from "../../src/features/matches/match.ts";
import { enrol, type Session, saveSession } from "../../src/features/players/session.ts";
import { SLOW_LEAD } from "../../src/game/match/match.ts";
import { afterThrow } from "../../src/game/match/throw.ts";
import { callTurn } from "../../src/game/match/turns.ts";
import type { Pair } from "../../src/game/rules/move.ts";
import { delivered } from "../../src/game/wait.ts";
import { HOUR } from "../../src/runtime/clock.ts";
import type { Build } from "../build.ts";
import { commitsIn } from "../commits.ts";
import { figure, interleave, type Measure, slowdownRow, timed } from "../figures.ts";
import { makeThrow, type Seat, times } from "../play.ts";
import type { Player } from "../player.ts";
import { seed, seedBoard, visitOf } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const TURNS = sized({ warmUps: 200, repeats: 300 }, { warmUps: 5, repeats: 5 });
const MANY = sized(100_000, 3000);
const FEW = MANY / 10;
/** Each of six friends has a duel with each of the others, and so all five places in use. */
const FRIENDS = 6;
const PAIRS = times(FRIENDS, (first) => times(first, (second) => [first, second] as const)).flat();
const CIRCLES_IN_BATCH = 20;

/** A duel that waits for this player, whose board is still a stand-in. */
interface Waiting extends Seat {
  readonly id: string;
}

/** The first player sealed a throw an hour ago, and the second has been called. */
async function waitingDuel(tx: Transaction, host: Player, pair: Pair<Session>) {
  const then = tx.now - HOUR;
  const fresh = await newDuel(tx, {
    venue: venueOf(visitOf(host)),
    players: pair,
    format: "set",
    pace: "slow",
    unrated: "asked",
  });
  const duel = callTurn(afterThrow(fresh, 0, "rock", then), then);
  return { ...duel, wait: delivered(duel.wait, then) };
}

/** Only the first duel of each circle has a board, since no other is clicked. */
async function seedCircle(tx: Transaction, testbed: Testbed): Promise<Waiting> {
  const host = testbed.addPlayer();
  const friends = [host, ...times(FRIENDS - 1, () => testbed.addPlayer())];
  const sessions = await Promise.all(friends.map((friend) => enrol(tx, visitOf(friend))));
  const { board, copy } = seedBoard(testbed, host.channel);
  const duels = await Promise.all(
    PAIRS.map((pair) =>
      waitingDuel(tx, host, pair.map((at) => sessions[at]) as [Session, Session]),
    ),
  );
  for (const [at, duel] of duels.entries())
    tx.put(matches, duel.id, { ...duel, copies: at === 0 ? [copy] : [] });
  for (const session of sessions) {
    const own = duels.filter(({ players }) => players.includes(session.player));
    saveSession(tx, { ...session, slow: own.map(({ id }) => id) });
  }
  return { ...host, board, id: duels[0]?.id ?? "" };
}

/** A bot with at least `size` slow duels waiting, and a way to take them evenly from the whole store. */
async function openWaiting(build: Build, size: number) {
  const testbed = await Testbed.open(build, "rochambeau");
  const seats: Waiting[] = [];
  await seed(testbed, async (db) => {
    while (seats.length * PAIRS.length < size) {
      const batch = (tx: Transaction) =>
        Promise.all(times(CIRCLES_IN_BATCH, () => seedCircle(tx, testbed)));
      seats.push(...(await db.transact(batch)));
    }
  });
  const gap = Math.floor(seats.length / (TURNS.warmUps + TURNS.repeats + 1));
  function seatFor(turn: number): Waiting {
    const seat = seats[turn * gap];
    if (!seat) throw new RangeError(`There is no duel for turn ${turn}.`);
    return seat;
  }
  return { testbed, seatFor };
}

/** The throw that meets the sealed one. */
async function answerCall({ discord }: Testbed, { user, board, id }: Waiting): Promise<void> {
  const customId = slowThrowAction.id({ match: id, first: 1, second: 0, move: "paper" });
  await discord.click(user, board, { customId });
  if (!JSON.stringify(board.components).includes(`${id}:1:1:`))
    throw new Error("A throw did not play its round.");
}

/** One visit: it meets a throw and seals five, and the last of them calls the rival. */
async function costOfVisit(testbed: Testbed, seat: Waiting) {
  const { discord, storePath, channel } = testbed;
  async function cost(act: () => Promise<void>) {
    const [requests, commits] = [discord.requestCount, commitsIn(storePath)];
    await act();
    await discord.quiet(300);
    return { requests: discord.requestCount - requests, commits: commitsIn(storePath) - commits };
  }
  await discord.quiet(300);
  const throws = await cost(async () => {
    await answerCall(testbed, seat);
    for (let sealed = 1; sealed < SLOW_LEAD; sealed += 1) await makeThrow(testbed, seat);
  });
  const last = await cost(() => makeThrow(testbed, seat));
  if (!seat.board.deleted || channel.messages.at(-1)?.pinged.length !== 1)
    throw new Error("The turn did not arrive as a new board.");
  const [requests, commits] = [throws.requests / SLOW_LEAD, throws.commits / SLOW_LEAD];
  return { requests, commits, turn: last.requests - 1 };
}

export const slow: Measure = async (build) => {
  const [small, large] = [await openWaiting(build, FEW), await openWaiting(build, MANY)];
  for (const { testbed } of [small, large]) await testbed.start();
  const spare = large.seatFor(TURNS.warmUps + TURNS.repeats);
  const { requests, commits, turn } = await costOfVisit(large.testbed, spare);

  const click =
    ({ testbed, seatFor }: typeof small) =>
    (at: number) =>
      timed(() => answerCall(testbed, seatFor(at)));
  const { few, many } = await interleave(TURNS, { few: click(small), many: click(large) });
  for (const { testbed } of [small, large]) await testbed.close();

  const baseline = { name: `with ${figure(FEW)}:`, samples: few };
  return [
    {
      measure: "A throw in a slow duel",
      result: `${figure(requests, 1)} request, ${figure(commits, 1)} commit`,
      reference: "",
      target: { text: "1 of each", met: requests === 1 && commits === 1 },
    },
    {
      measure: "Further requests for a turn",
      result: figure(turn),
      reference: "",
      target: { text: "2 at most", met: turn <= 2 },
    },
    slowdownRow(`A click, with ${figure(MANY)} slow duels waiting`, many, baseline, 1.5),
  ];
};
