import { ownedBy, readOwned } from "./indexes.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** More than anyone has: a row for each season in each server, and a record for each rival and tournament. */
const MOST_RECORDS = 10_000;

/** A player's records of one kind, in every server. Not for matches, which have no such bound. */
export async function recordsOf<T extends object>(
  tx: Transaction,
  table: Table<T>,
  player: string,
): Promise<T[]> {
  const owned = (await tx.range(ownedBy(player), { max: 0, limit: MOST_RECORDS })).map(readOwned);
  const ids = owned.filter((each) => each.table === table.name);
  const records: (T | undefined)[] = await Promise.all(ids.map(({ id }) => tx.get(table, id)));
  return records.filter((record) => record !== undefined);
}
