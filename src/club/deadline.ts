import { DAY } from "./clock.ts";
import type { IndexEntry } from "./store.ts";

/** Every record that will need attention, by when. */
export const DEADLINES = "deadlines";

/** How long an idle solo match waits, and how long a finished match is kept. */
export const KEPT_FOR = 90 * DAY;

export interface Due {
  readonly table: string;
  readonly id: string;
}

export function deadlineEntry({ table, id }: Due, at: number): IndexEntry {
  return { index: DEADLINES, member: `${table} ${id}`, score: at };
}

export function readDue(member: string): Due {
  const [table = "", id = ""] = member.split(" ");
  return { table, id };
}
