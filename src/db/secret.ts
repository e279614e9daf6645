import { createHmac } from "node:crypto";
import { z } from "zod";
import { newSecret } from "../runtime/ids.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

interface Charter {
  /** Keys the hashes that stand in for user ids. */
  readonly secret: string;
}

const charters: Table<Charter> = { name: "charter", schema: z.object({ secret: z.string() }) };

/** The store's first record. Reading it at start-up shows a store from a later release at once. */
export async function charterOf(tx: Transaction): Promise<Charter> {
  const charter = (await tx.get(charters, "club")) ?? { secret: newSecret() };
  tx.put(charters, "club", charter);
  return charter;
}

/** Stands for a user in the records that outlast the deletion of their data. */
export async function hashOf(tx: Transaction, userId: string): Promise<string> {
  const { secret } = await charterOf(tx);
  return createHmac("sha256", secret).update(userId).digest("base64url").slice(0, 22);
}
