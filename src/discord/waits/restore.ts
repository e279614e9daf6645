import type { Database } from "../../db/database.ts";
import { MARK_ID, restoreMarks } from "../../db/restore-mark.ts";
import type { Store } from "../../db/store.ts";
import { keyOf, type Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";
import { recordDebts } from "../messages/outbox.ts";

export interface Restoring<T extends object = object> {
  readonly table: Table<T>;
  /** It may be given a record twice. */
  settle(tx: Transaction, record: T): Promise<unknown>;
}

/** What a restore does to a table's records. Play may have gone on after the backup, however fresh. */
export const restoring = new Hook<Restoring>();

/**
 * Before any play on a store that has been restored. Processes may do it at once, or be killed
 * halfway: the first to finish takes away the mark, which stops the others.
 */
export async function settleRestore(db: Database, store: Store, say: (line: string) => void) {
  const isMarked = (tx: Transaction) => tx.getIfSound(restoreMarks, MARK_ID);
  if (!(await db.transact(isMarked))) return;
  say("The store was restored: calling off its live games, and calling slow duels' turns again.");

  async function settle(tx: Transaction, key: string): Promise<void> {
    for (const { table, settle } of tx.hooks(restoring)) {
      const prefix = keyOf(table, "");
      const record =
        key.startsWith(prefix) && (await tx.getIfSound(table, key.slice(prefix.length)));
      if (record && (await isMarked(tx))) await settle(tx, record);
    }
    recordDebts(tx);
  }
  for await (const keys of store.keys()) {
    for (const key of keys) await db.transact((tx) => settle(tx, key));
  }
  await db.transact(async (tx) => {
    if (await isMarked(tx)) tx.put(restoreMarks, MARK_ID, undefined);
  });
}
