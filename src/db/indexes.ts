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

/** Lists the records that name a server, as `ownedBy` does a player's. */
export const keptFor = (guildId: string) => `kept:${guildId}`;

/** The `servers` of a table whose ids are a server's, or begin with it. */
export const serverInId = (_: unknown, id: string) => id.split(":", 1);

export function serversOf<T>(table: Table<T>, id: string, record: T | undefined): string[] {
  const named = (record !== undefined && table.servers?.(record, id)) || [];
  return named.filter((each, at): each is string => each !== null && named.indexOf(each) === at);
}

/** Indexes are derived from records and kept in step by each commit, so they cannot drift. */
export function entriesOf<T>(table: Table<T>, id: string, record: T | undefined): IndexEntry[] {
  if (record === undefined) return [];
  const kept = serversOf(table, id, record).map((guildId) => ({
    index: keptFor(guildId),
    member: `${table.name} ${id}`,
    score: 0,
  }));
  const deadline = table.deadline?.(record);
  return (table.entries?.(record, id) ?? []).concat(
    kept,
    deadline ? deadlineEntry(table.name, id, deadline) : [],
  );
}
