import { z } from "zod";
import { hashOf } from "../../db/secret.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { HOUR, MINUTE } from "../../runtime/clock.ts";

const PAUSE = 10 * MINUTE;
export const QUIET_HOURS = 24;

interface Pause {
  /** No new challenge before this. */
  readonly until: number;
  /** And none that pings. */
  readonly quietUntil: number;
}

/** By keyed hashes of challenger and target. */
export const pauses: Table<Pause> = {
  name: "pause",
  schema: z.object({ until: z.number(), quietUntil: z.number() }),
  upgrades: [upgrade(z.looseObject({}), (old) => ({ ...old, quietUntil: 0 }))],
  deadline: ({ until, quietUntil }) => ({ at: Math.max(until, quietUntil) }),
};

const pauseId = async (tx: Transaction, challengerId: string, targetHash: string) =>
  `${await hashOf(tx, challengerId)}:${targetHash}`;

export async function pauseOf(
  tx: Transaction,
  challengerId: string,
  targetHash: string,
): Promise<Pause> {
  return (
    (await tx.get(pauses, await pauseId(tx, challengerId, targetHash))) ?? {
      until: 0,
      quietUntil: 0,
    }
  );
}

/** After a challenge that came to nothing, so that it cannot be used to pester. Null once one is accepted. */
export async function setPause(
  tx: Transaction,
  challengerId: string,
  targetHash: string,
  issuedAt: number | null,
) {
  const id = await pauseId(tx, challengerId, targetHash);
  await tx.get(pauses, id);
  tx.put(
    pauses,
    id,
    issuedAt === null
      ? undefined
      : { until: tx.now + PAUSE, quietUntil: issuedAt + QUIET_HOURS * HOUR },
  );
}
