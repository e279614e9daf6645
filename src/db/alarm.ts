import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** What to do when a table's record falls due. */
export interface Alarm {
  readonly table: string;
  ring(tx: Transaction, id: string, steadySince: number): Promise<void>;
}

/**
 * `act` runs only if the record is still due, since a click or another process may have come first.
 * `steadySince` is when this process's last outage ended: a clock started before then has been
 * unfair to someone, and must be restarted.
 */
export function alarm<T extends object>(
  table: Table<T>,
  act: (tx: Transaction, record: T, id: string, steadySince: number) => unknown,
): Alarm {
  return {
    table: table.name,
    async ring(tx, id, steadySince) {
      const record = await tx.get(table, id);
      const deadline = record && table.deadline?.(record);
      if (record && deadline && deadline.at <= tx.now) await act(tx, record, id, steadySince);
    },
  };
}

/** For a record that is simply dropped when its time is up. */
export function expiry<T extends object>(table: Table<T>): Alarm {
  return alarm(table, (tx, _, id) => tx.put(table, id, undefined));
}
