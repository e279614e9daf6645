import { Hook } from "../runtime/hooks.ts";
import type { Table } from "./table.ts";
import type { Change, Transaction } from "./transaction.ts";

/** Gives undefined for a change that is nothing to it. It may write, unwatched, but can owe no job. */
export type Watcher = (tx: Transaction, change: Change) => Promise<unknown> | undefined;

/** Told of each record that a decision has changed, in time to join its commit. */
export const watchers = new Hook<Watcher>();

export const isChangeTo = <T extends object>(
  table: Table<T>,
  change: Change,
): change is Change<T> => change.table === table;

export function tellWatchers(tx: Transaction): Promise<unknown> {
  const told: Promise<unknown>[] = [];
  for (const change of tx.changes()) {
    for (const watcher of tx.hooks(watchers)) {
      const work = watcher(tx, change);
      if (work) told.push(work);
    }
  }
  return Promise.all(told);
}
