import { z } from "zod";
import { hashOf } from "../../db/secret.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { MINUTE } from "../../runtime/clock.ts";

const PAUSE = 10 * MINUTE;

/** By keyed hashes of challenger and target: no new challenge before `until`. */
export const pauses: Table<{ readonly until: number }> = {
  name: "pause",
  schema: z.object({ until: z.number() }),
  deadline: ({ until }) => ({ at: until }),
};

const pauseId = async (tx: Transaction, challengerId: string, targetHash: string) =>
  `${await hashOf(tx, challengerId)}:${targetHash}`;

/** After a challenge that came to nothing, so that it cannot be used to pester. */
export async function pause(tx: Transaction, challengerId: string, targetHash: string) {
  const id = await pauseId(tx, challengerId, targetHash);
  await tx.get(pauses, id);
  tx.put(pauses, id, { until: tx.now + PAUSE });
}

export async function pausedUntil(tx: Transaction, challengerId: string, targetHash: string) {
  return (await tx.get(pauses, await pauseId(tx, challengerId, targetHash)))?.until ?? 0;
}
