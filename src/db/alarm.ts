import { HOUR } from "../runtime/clock.ts";
import { deadlineEntry, readDue } from "./deadline.ts";
import type { IndexEntry } from "./store.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/**
 * Since when clicks have reached the bot without a break. A clock that began earlier has been unfair
 * to someone. Null when there has been no evidence of them for an hour.
 */
export type SteadySince = number | null;

/** What to do when a table's record falls due. */
export interface Alarm {
  readonly table: string;
  ring(tx: Transaction, entry: IndexEntry, steadySince: SteadySince): Promise<void>;
}

/** An alarm that must first ask Discord something, which a transaction may not. */
export interface PreparedAlarm {
  readonly table: string;
  /** Once `stopping` is aborted, nothing more need be asked: the alarm will not be rung. */
  prepare(id: string, stopping: AbortSignal): Promise<Alarm>;
}

/** `act` runs only if the record is still due, since a click or another process may have come first. */
export function alarm<T extends object>(
  table: Table<T>,
  act: (tx: Transaction, record: T, id: string, steadySince: SteadySince) => unknown,
): Alarm {
  return {
    table: table.name,
    async ring(tx, entry, steadySince) {
      const { id } = readDue(entry.member);
      const record = await tx.getIfSound(table, id);
      // The operator may yet mend it.
      if (tx.damaged.length > 0) return tx.reindex(entry, { ...entry, score: tx.now + HOUR });
      const deadline = record && table.deadline?.(record);
      const current = deadline ? deadlineEntry(table.name, id, deadline) : undefined;
      // The evidence that was gathered is good only for the deadline that the entry names.
      const named = current?.member === entry.member && current.score <= entry.score;
      if (record && named) await act(tx, record, id, steadySince);
      else tx.reindex(entry, current);
    },
  };
}

/** For a record that is simply dropped when its time is up. */
export function expiry<T extends object>(table: Table<T>): Alarm {
  return alarm(table, (tx, _, id) => tx.put(table, id, undefined));
}
