import type { Transaction } from "../../db/transaction.ts";
import { WINS_FOR_THE_TITLE } from "../../game/arena/scoring.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { close, crown } from "../tournaments/closing.ts";
import { type Arena, type ArenaTable, countsUntil, endsAt } from "./arena.ts";
import { countOf, firstIn, indexOf } from "./entry.ts";

const LEADERS_SHOWN = 10;
const PLAYERS_SHOWN = 6;

/** `counted` is how many are playing, if that is known. */
export async function tableNow(
  tx: Transaction,
  arena: Arena,
  counted?: number,
): Promise<ArenaTable> {
  const { id } = arena;
  const [best, entrants, count, playing, [hottest]] = await Promise.all([
    firstIn(tx, id, "merit", LEADERS_SHOWN),
    countOf(tx, id, "merit"),
    counted ?? countOf(tx, id, "playing"),
    // Only the index is read, or every duel that ended would send this transaction back.
    tx.range(indexOf(id, "playing"), { limit: PLAYERS_SHOWN }),
    firstIn(tx, id, "streak", 1),
  ]);
  const leaders = best
    .filter(({ card }) => card.duels > 0)
    .map(({ player, card: { points, duels, wins, streak } }) => ({
      player,
      points,
      duels,
      wins,
      streak,
    }));
  return {
    leaders,
    entrants,
    playing: { count, players: playing.map(({ member }) => member) },
    longest: hottest ? { player: hottest.player, streak: hottest.card.longest } : null,
    closing: tx.now >= endsAt(arena),
  };
}

/** With the table as it stands, whatever has kept the bot away. */
export async function finish(tx: Transaction, running: Arena): Promise<void> {
  const arena = { ...running, table: await tableNow(tx, running) };
  const [leader] = arena.table.leaders;
  if (leader) return crown(tx, arena, leader.wins >= WINS_FOR_THE_TITLE ? leader.player : null);
  // An evening that the bot missed says nothing about whether anyone wants to play.
  return close(tx, arena, tx.now > countsUntil(arena) + MINUTE ? "missed" : "too-few");
}
