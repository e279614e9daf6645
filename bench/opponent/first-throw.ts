import { histories } from "../../src/features/habits/history.ts";
import { startSolo } from "../../src/features/matches/solo.ts";
import { enrol } from "../../src/features/players/session.ts";
import { roll } from "../../src/game/opponents/dice.ts";
import { REMEMBERED_ROUNDS } from "../../src/game/opponents/levels.ts";
import { buildBots } from "../build.ts";
import { figure, interleave, median, type Row, timed } from "../figures.ts";
import { command, makeThrow, times } from "../play.ts";
import type { Player } from "../player.ts";
import { seed, visitOf } from "../seed.ts";
import { Testbed } from "../testbed.ts";

const TURNS = { warmUps: 10, repeats: 60 };

/** Gives each a match against `hard`, which remembers so many rounds of theirs. */
function seedMatches(testbed: Testbed, players: readonly Player[], rounds: number) {
  return seed(testbed, async (db) => {
    for (const visit of players.map(visitOf)) {
      await db.transact(async (tx) => {
        const solo = times(rounds, (round) => roll(visit.person.id, round) % 9).join("");
        tx.put(histories, (await enrol(tx, visit)).player, { solo, games: [] });
        const match = await startSolo(tx, visit, {
          format: "match",
          level: "hard",
          private: false,
        });
        if (match.computer.memory !== solo) throw new Error("The memory was not taken up.");
      });
    }
  });
}

/** Through the real bot: a match's first throw is the one that replays the memory. */
export async function firstThrowRows(): Promise<Row[]> {
  const testbed = await Testbed.open(await buildBots(undefined), "rochambeau");
  const { discord } = testbed;
  const entrants = () => times(TURNS.warmUps + TURNS.repeats, () => testbed.addPlayer());
  const [regulars, strangers] = [entrants(), entrants()];
  await seedMatches(testbed, regulars, REMEMBERED_ROUNDS);
  await seedMatches(testbed, strangers, 0);
  await testbed.start();

  const firstThrow = (players: readonly Player[]) => async (turn: number) => {
    const player = players[turn];
    if (!player) throw new RangeError("There are too few players.");
    const seat = await command(testbed, player, "play");
    await discord.quiet(10);
    const before = discord.requestCount;
    const ms = await timed(() => makeThrow(testbed, seat));
    await discord.quiet(50);
    return { ms, requests: discord.requestCount - before };
  };
  const { full, empty } = await interleave(TURNS, {
    full: firstThrow(regulars),
    empty: firstThrow(strangers),
  });
  await testbed.close();

  const [fullMs, emptyMs] = [median(full.map(({ ms }) => ms)), median(empty.map(({ ms }) => ms))];
  const requests = Math.max(...full.map(({ requests }) => requests));
  return [
    {
      measure: "Requests for a first throw against a full memory",
      result: figure(requests),
      reference: "",
      target: { text: "1", met: requests === 1 },
    },
    {
      measure: "Its time",
      result: `${figure(fullMs, 2)} ms`,
      reference: `with no memory ${figure(emptyMs, 2)} ms`,
      target: { text: "at most 5 ms more", met: fullMs - emptyMs <= 5 },
    },
  ];
}
