import type { Transaction } from "../../db/transaction.ts";
import { isBarred } from "../servers/bars.ts";
import { blocksOf } from "./blocks.ts";

export async function isHiding(tx: Transaction, userId: string): Promise<boolean> {
  return (await blocksOf(tx, userId)).hidden;
}

/** Out of a server's tables, by their own choice or by a bar. */
export async function isUnlisted(tx: Transaction, guildId: string | null, userId: string) {
  return (await isHiding(tx, userId)) || isBarred(tx, guildId, userId);
}
