import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import { ownedBy, readOwned } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { beforeErasure, erasing } from "../players/hooks.ts";
import { players, sessions } from "../players/session.ts";

/** Records to a commit, which must fit in the time allowed for an answer. */
const BATCH = 200;

/** What is kept of a user or a server. Once it has begun, any bot finishes an erasure that was cut short. */
export interface Erasable {
  readonly name: string | null;
  /** Lists the records that it will reach. */
  readonly index: string;
  begin(tx: Transaction): Promise<void>;
  /** Does a batch, and says whether there is more. */
  carryOn(tx: Transaction): Promise<boolean>;
}

/** By player key: a deletion with records still to go. */
export const erasures: Table<{ readonly at: number }> = {
  name: "erasure",
  schema: z.object({ at: z.number() }),
  deadline: ({ at }) => ({ at }),
};

/** Does the first batch. The alarm does any others. */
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

/** A user's data, for the host to erase. Null if there is none. */
export async function userData(tx: Transaction, userId: string): Promise<Erasable | null> {
  const session = await tx.get(sessions, userId);
  if (!session) return null;
  const { player, name, username } = session;
  return {
    name: username === null ? name : `${name} (${username})`,
    index: ownedBy(player),
    begin: (tx) => erase(tx, userId),
    async carryOn(tx) {
      if (await tx.get(erasures, player)) await eraseBatch(tx, player);
      return (await tx.get(erasures, player)) !== undefined;
    },
  };
}
