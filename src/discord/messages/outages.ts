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

/** Stored, so that whichever process calls time knows of it, and nobody elsewhere gets more. */
export async function noteOutage(tx: Transaction, id: string): Promise<void> {
  const known = await tx.getIfSound(outages, id);
  if (!known || known.at < tx.now - SECOND) tx.put(outages, id, { at: tx.now });
}

/** Whether there has been one here from about then on. They are noted only once a second. */
export async function outageSince(tx: Transaction, id: string, from: number): Promise<boolean> {
  return (await steadyIn(tx, 0, [id])) >= from - SECOND;
}

/** `steadySince`, or the end of the last outage in any of these places if that is later. */
export async function steadyIn(tx: Transaction, steadySince: number, ids: readonly string[]) {
  const found = await Promise.all(ids.map((id) => tx.getIfSound(outages, id)));
  return Math.max(steadySince, ...found.map((outage) => outage?.at ?? 0));
}
