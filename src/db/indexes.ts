import { deadlineEntry } from "./deadline.ts";
import type { IndexEntry } from "./store.ts";
import type { Table } from "./table.ts";

/** Lists a player's records, so that export and deletion need no scan. */
export const ownedBy = (player: string) => `owned:${player}`;

/** Matches score their start, and so come after the few records that describe the player. */
export function ownerEntry(player: string, table: string, id: string, score = 0): IndexEntry {
  return { index: ownedBy(player), member: `${table} ${id}`, score };
}

export function readOwned({ member }: IndexEntry): { table: string; id: string } {
  const [table = "", id = ""] = member.split(" ");
  return { table, id };
}

/** Indexes are derived from records and kept in step by each commit, so they cannot drift. */
export function entriesOf<T>(table: Table<T>, id: string, record: T | undefined): IndexEntry[] {
  if (record === undefined) return [];
  const entries = table.entries?.(record, id) ?? [];
  const deadline = table.deadline?.(record);
  return deadline ? [...entries, deadlineEntry(table.name, id, deadline)] : entries;
}
