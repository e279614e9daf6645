import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Session } from "../players/session.ts";
import { entries } from "./entry.ts";

// A player's records are their own entries, and those of the rivals that name them.

export async function exportEntries(tx: Transaction, { player }: Session): Promise<object> {
  const own = (await recordsOf(tx, entries, player)).filter((entry) => entry.player === player);
  return {
    arenas: own.map(({ arena, guildId, card: { points, duels, wins, longest } }) => ({
      id: arena,
      server: guildId,
      points,
      duels,
      wins,
      longestStreak: longest,
    })),
  };
}

export async function forgetInEntry(tx: Transaction, id: string, player: string): Promise<void> {
  const entry = await tx.getIfSound(entries, id);
  if (!entry) return;
  if (entry.player === player) return tx.put(entries, id, undefined);
  const { card, lastRival } = entry;
  tx.put(entries, id, {
    ...entry,
    card: { ...card, giftsFrom: card.giftsFrom.filter((each) => each !== player) },
    lastRival: lastRival === player ? null : lastRival,
  });
}
