import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Session } from "../players/session.ts";
import { oweChange } from "./pass.ts";
import { prizes } from "./prize.ts";

export async function exportPrizes(tx: Transaction, { player }: Session): Promise<object> {
  const all = await recordsOf(tx, prizes, player);
  return {
    prizeRoles: all.map(({ guildId, roleId, holder, wonAt, pending }) => ({
      server: guildId,
      role: roleId,
      won: holder === player ? new Date(wonAt) : null,
      awaitingDiscord: pending.includes(player),
    })),
  };
}

/** Once the bot has forgotten who has a role, it could never take it back for the next champion. */
export async function returnPrizes(tx: Transaction, { player, userId }: Session): Promise<void> {
  for (const prize of await recordsOf(tx, prizes, player)) oweChange(tx, prize, userId);
}

export async function forgetHolder(tx: Transaction, id: string, player: string): Promise<void> {
  const prize = await tx.get(prizes, id);
  if (!prize) return;
  const holder = prize.holder === player ? null : prize.holder;
  tx.put(prizes, id, {
    ...prize,
    holder,
    pending: prize.pending.filter((each) => each !== player),
  });
}
