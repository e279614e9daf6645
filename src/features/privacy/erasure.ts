import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import { ownedBy, readOwned } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { beforeErasure, erasing } from "../players/hooks.ts";
import { players, sessions } from "../players/session.ts";

/** Records to a commit, which must fit in the time allowed for an answer. */
const BATCH = 200;

/** By player key: a deletion with records still to go. */
export const erasures: Table<{ readonly at: number }> = {
  name: "erasure",
  schema: z.object({ at: z.number() }),
  deadline: ({ at }) => ({ at }),
};

export async function erase(tx: Transaction, userId: string): Promise<void> {
  const session = await tx.get(sessions, userId);
  if (!session) return;
  const { player } = session;

  for (const listener of tx.hooks(beforeErasure)) await listener(tx, session);

  await tx.get(players, player);
  tx.put(players, player, undefined);
  tx.put(sessions, userId, undefined);
  await eraseBatch(tx, player);
}

async function eraseBatch(tx: Transaction, player: string): Promise<void> {
  const committed = await tx.range(ownedBy(player), { limit: BATCH });
  const records = [...committed, ...tx.added(ownedBy(player))]
    .map(readOwned)
    .flatMap(({ table, id }) => {
      const owned = tx.hooks(erasing).find((each) => each.table.name === table);
      return owned ? [{ owned, id }] : [];
    });
  // All in one round trip. Whatever fails will fail again below.
  await Promise.allSettled(records.map(({ owned, id }) => tx.get(owned.table, id)));
  for (const { owned, id } of records) {
    if (owned.forget) await owned.forget(tx, id, player);
    else if (await tx.get(owned.table, id)) tx.put(owned.table, id, undefined);
  }
  // Even the entry of a damaged record, which has been left as it is.
  for (const entry of committed) tx.reindex(entry);
  await tx.get(erasures, player);
  tx.put(erasures, player, committed.length === BATCH ? { at: tx.now } : undefined);
}

export const erasureAlarm = alarm(erasures, (tx, _, player) => eraseBatch(tx, player));
