import { recordsOf } from "../../db/owned.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Session } from "../players/session.ts";
import { arenas } from "./arena.ts";
import { arenaEntries } from "./entry.ts";
import { withdraw } from "./results.ts";

// A player's records are their own entries, and those of the rivals that name them.

const entriesOf = async (tx: Transaction, player: string) =>
  (await recordsOf(tx, arenaEntries, player)).filter((entry) => entry.player === player);

export async function exportEntries(tx: Transaction, { player }: Session): Promise<object> {
  const own = await entriesOf(tx, player);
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

/** Otherwise they could come back as a stranger, with no rest to sit out and a new forfeit to give. */
export async function depart(tx: Transaction, { player, userId }: Session): Promise<void> {
  for (const entry of await entriesOf(tx, player)) {
    const arena = await tx.getIfSound(arenas, entry.arena);
    if (!arena || arena.ended) continue;
    const departed = [...arena.departed, await hashOf(tx, userId)];
    tx.put(arenas, arena.id, { ...arena, departed });
    await withdraw(tx, arena.id, player);
  }
}

export async function forgetInEntry(tx: Transaction, id: string, player: string): Promise<void> {
  const entry = await tx.getIfSound(arenaEntries, id);
  if (!entry) return;
  if (entry.player === player) return tx.put(arenaEntries, id, undefined);
  const { card, rivals } = entry;
  tx.put(arenaEntries, id, {
    ...entry,
    card: { ...card, giftsFrom: card.giftsFrom.filter((each) => each !== player) },
    rivals: rivals.filter((each) => each !== player),
  });
}
