import { z } from "zod";
import { serverInId } from "../../db/indexes.ts";
import { hashOf } from "../../db/secret.ts";
import type { Records, Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { refuse } from "../../discord/refusal.ts";

/** By server and keyed hash of the member, so deleting one's data is no way round it. */
export const bars: Table<{ readonly since: number }> = {
  name: "bar",
  indexVersion: 2,
  servers: serverInId,
  schema: z.object({ since: z.number() }),
};

const barId = async (tx: Records, guildId: string, userId: string) =>
  `${guildId}:${await hashOf(tx, userId)}`;

export async function isBarred(tx: Records, guildId: string | null, userId: string) {
  return guildId !== null && (await tx.get(bars, await barId(tx, guildId, userId))) !== undefined;
}

export const refuseBarred = () => refuse("servers", "barred");

export async function setBarred(tx: Transaction, guildId: string, userId: string, barred: boolean) {
  const id = await barId(tx, guildId, userId);
  const bar = (await tx.get(bars, id)) ?? { since: tx.now };
  tx.put(bars, id, barred ? bar : undefined);
}
