import { DAY } from "../runtime/clock.ts";
import type { IndexEntry } from "./store.ts";

/** Every record that will need attention, by when. */
export const DEADLINES = "deadlines";

/** The table that watches servers, by id. A rebuild rings its alarm for each that it comes across. */
export const PRESENCE = "presence";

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
