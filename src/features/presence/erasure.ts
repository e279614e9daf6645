import { keptFor, readOwned } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Erasable } from "../privacy/erasure.ts";
import { presences } from "./presence.ts";

export type Tables = readonly Table<object>[];

/** Records to a commit, so that clicks are answered between one and the next. */
const BATCH = 100;

/** Nothing calls it off: half a server would be worse than none. */
export async function beginErasure(tx: Transaction, guildId: string): Promise<void> {
  const {
    heardAt = tx.now,
    absences = 0,
    joined = false,
  } = (await tx.get(presences, guildId)) ?? {};
  tx.put(presences, guildId, { heardAt, absences, joined, dueAt: tx.now, erasing: true });
}

/** Says whether there is more. It ends only on an empty index, since a live game may add to it meanwhile. */
export async function eraseBatch(
  tx: Transaction,
  tables: Tables,
  guildId: string,
): Promise<boolean> {
  if (!(await tx.get(presences, guildId))?.erasing) return false;
  const entries = await tx.range(keptFor(guildId), { limit: BATCH });
  await Promise.all(
    entries.map(async (entry) => {
      const { table: name, id } = readOwned(entry);
      const table = tables.find((each) => each.name === name);
      const record = table && (await tx.getIfSound(table, id));
      if (!table || !record) return tx.reindex(entry);
      if (table.servers?.(record, id).includes(guildId))
        tx.put(table, id, table.withoutServer?.(record, guildId));
      tx.reindex(entry);
    }),
  );
  if (entries.length > 0) await beginErasure(tx, guildId);
  else tx.put(presences, guildId, undefined);
  return entries.length > 0;
}

/** A server's data, for the host to erase. Null if there is none. */
export async function serverData(
  tx: Transaction,
  tables: Tables,
  guildId: string,
): Promise<Erasable | null> {
  const index = keptFor(guildId);
  if (!(await tx.get(presences, guildId)) && (await tx.countAbove(index, -1)) === 0) return null;
  return {
    name: null,
    index,
    begin: (tx) => beginErasure(tx, guildId),
    carryOn: (tx) => eraseBatch(tx, tables, guildId),
  };
}
