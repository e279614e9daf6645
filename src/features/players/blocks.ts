import { z } from "zod";
import { hashOf } from "../../db/secret.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";

interface Blocks {
  /** Refuses every challenge. */
  readonly everyone: boolean;
  readonly blocked: readonly string[];
}

/** By blocker. All are keyed hashes, so deleting one's data is no way round a block. */
export const blocks: Table<Blocks> = {
  name: "blocks",
  schema: z.object({ everyone: z.boolean(), blocked: z.array(z.string()) }),
};

export async function blocksOf(tx: Transaction, userId: string): Promise<Blocks> {
  return (await tx.get(blocks, await hashOf(tx, userId))) ?? { everyone: false, blocked: [] };
}

export async function hasBlocked(tx: Transaction, userId: string, otherId: string) {
  return (await blocksOf(tx, userId)).blocked.includes(await hashOf(tx, otherId));
}

export async function amendBlocks(tx: Transaction, userId: string, changes: Partial<Blocks>) {
  const amended = { ...(await blocksOf(tx, userId)), ...changes };
  const needed = amended.everyone || amended.blocked.length > 0;
  tx.put(blocks, await hashOf(tx, userId), needed ? amended : undefined);
}
