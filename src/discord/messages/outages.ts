import { z } from "zod";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { HOUR, MINUTE, SECOND } from "../../runtime/clock.ts";

/** Failures closer together than this, which is longer than any clock, are one outage. */
const LONGEST_LULL = 15 * MINUTE;

/** By the id of a channel or a shown record: when Discord began, and last failed, to show what happened there. */
export const outages: Table<{ readonly from: number; readonly at: number }> = {
  name: "outage",
  schema: z.object({ from: z.number(), at: z.number() }),
  deadline: ({ at }) => ({ at: at + HOUR }),
};

/** Stored, so that whichever process calls time knows of it, and nobody elsewhere gets more. */
export async function noteOutage(tx: Transaction, id: string): Promise<void> {
  const known = await tx.getIfSound(outages, id);
  if (known && known.at >= tx.now - SECOND) return;
  const from = known && known.at > tx.now - LONGEST_LULL ? known.from : tx.now;
  tx.put(outages, id, { from, at: tx.now });
}

/** The outage here, if it went on to about then or later. Failures are noted only once a second. */
export async function outageSince(tx: Transaction, id: string, time: number) {
  const outage = await tx.getIfSound(outages, id);
  return outage && outage.at >= time - SECOND ? outage : undefined;
}

/** `steadySince`, or the end of the last outage in any of these places if that is later. */
export async function steadyIn(tx: Transaction, steadySince: number, ids: readonly string[]) {
  const found = await Promise.all(ids.map((id) => tx.getIfSound(outages, id)));
  return Math.max(steadySince, ...found.map((outage) => outage?.at ?? 0));
}
