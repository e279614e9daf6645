import { z } from "zod";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { HOUR, SECOND } from "../../runtime/clock.ts";

/** By the id of a channel or a shown record: when Discord last failed to show what happened there. */
export const outages: Table<{ readonly at: number }> = {
  name: "outage",
  schema: z.object({ at: z.number() }),
  deadline: ({ at }) => ({ at: at + HOUR }),
};

/** The last in any of these places, or 0. */
export async function lastOutage(tx: Transaction, ...ids: readonly string[]): Promise<number> {
  const found = await Promise.all(ids.map((id) => tx.getIfSound(outages, id)));
  return Math.max(0, ...found.map((outage) => outage?.at ?? 0));
}

/** Stored, so that whichever process calls time knows of it, and nobody elsewhere gets more. */
export async function noteOutage(tx: Transaction, id: string): Promise<void> {
  // Rounded up, so that a burst of failures is one write.
  const at = Math.ceil(tx.now / SECOND) * SECOND;
  if ((await lastOutage(tx, id)) < at) tx.put(outages, id, { at });
}
