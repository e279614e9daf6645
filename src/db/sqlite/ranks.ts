import type { IndexEntry, Range } from "../store.ts";
import type { Sqlite } from "./driver.ts";

// One JSON row, because libsql is slow at returning many and cuts plain text at a NUL.
const slice = (direction: "ASC" | "DESC") => `
  SELECT json_group_array(json_array(member, score)) AS entries FROM (
    SELECT member, score FROM index_entries WHERE name = ? AND score <= ?
    ORDER BY score ${direction}, member ${direction} LIMIT ? OFFSET ?
  )`;

/** The queries over the sorted indexes. */
export function prepareRanks(database: Sqlite) {
  const upwards = database.prepare<{ entries: string }>(slice("ASC"));
  const downwards = database.prepare<{ entries: string }>(slice("DESC"));
  // It visits each row that it counts: about 2 ms for the middle rank of 100,000.
  const above = database.prepare<{ members: number }>(
    "SELECT count(*) AS members FROM index_entries WHERE name = ? AND score > ?",
  );
  const countAbove = (index: string, score: number) => above.get(index, score)?.members ?? 0;

  function range(
    index: string,
    { limit, offset = 0, max = Number.MAX_SAFE_INTEGER, descending = false }: Range,
  ): IndexEntry[] {
    const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
    const row = (descending ? downwards : upwards).get(index, max, most, offset);
    const entries: [string, number][] = JSON.parse(row?.entries ?? "[]");
    return entries.map(([member, score]) => ({ index, member, score }));
  }

  return { range, countAbove };
}
