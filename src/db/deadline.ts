import { DAY } from "../runtime/clock.ts";
import type { IndexEntry } from "./store.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** Every record that will need attention, by when. */
export const DEADLINES = "deadlines";

/** How long an idle solo match waits, and how long a finished match is kept. */
export const KEPT_FOR = 90 * DAY;

export interface Deadline {
  readonly at: number;
  /**
   * Set when a player can lose by it. Only a process that serves this server (null for a chat
   * outside any) may then call time; any process may do housekeeping.
   */
  readonly clockIn?: string | null;
}

export interface Due extends Omit<Deadline, "at"> {
  readonly table: string;
  readonly id: string;
}

const NO_SERVER = "-";

export function deadlineEntry(table: string, id: string, { at, clockIn }: Deadline): IndexEntry {
  const place = clockIn === undefined ? "" : ` ${clockIn ?? NO_SERVER}`;
  return { index: DEADLINES, member: `${table} ${id}${place}`, score: Math.ceil(at) };
}

export function readDue(member: string): Due {
  const [table = "", id = "", place] = member.split(" ");
  return { table, id, clockIn: place === NO_SERVER ? null : place };
}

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
