import type { IndexEntry, Range } from "../store.ts";
import type { Sqlite } from "./driver.ts";
import { isCounted, SHIFTS } from "./layout.ts";

/** Stepping over this many rows takes about as long as finding the place in the counts. */
const LONGEST_WALK = 5000;

// One JSON row, because libsql is slow at returning many and cuts plain text at a NUL.
const slice = (direction: "ASC" | "DESC") => `
  SELECT json_group_array(json_array(member, score)) AS entries FROM (
    SELECT member, score FROM index_entries WHERE name = ? AND score <= ?
    ORDER BY score ${direction}, member ${direction} LIMIT ? OFFSET ?
  )`;

// A score is at least `least` if it equals it, or is higher in the first digit where they
// differ. That is at most 64 rows a level, whatever the size of the index.
const COUNT_FROM = `
  SELECT coalesce(sum(members), 0) AS members
  FROM (SELECT CAST(? AS INTEGER) AS least) CROSS JOIN index_levels AS level
  CROSS JOIN index_counts AS counts
  WHERE name = ? AND counts.shift = level.shift
    AND prefix BETWEEN (least >> level.shift) + (level.shift > 0) AND (least >> level.shift) | 63`;

// Among the 64 prefixes given, the one that holds the member `offset` places from the top.
const NEXT_DIGIT = `
  SELECT prefix, above FROM (
    SELECT prefix, members, sum(members) OVER (ORDER BY prefix DESC) - members AS above
    FROM index_counts WHERE name = ? AND shift = ? AND prefix BETWEEN ? AND ?
  ) WHERE above + members > ? ORDER BY prefix DESC LIMIT 1`;

/** The queries over the sorted indexes. */
export function prepareRanks(database: Sqlite) {
  const upwards = database.prepare<{ entries: string }>(slice("ASC"));
  const downwards = database.prepare<{ entries: string }>(slice("DESC"));
  const countFrom = database.prepare<{ members: number }>(COUNT_FROM);
  const visitFrom = database.prepare<{ members: number }>(
    "SELECT count(*) AS members FROM index_entries WHERE score >= ? AND name = ?",
  );
  const nextDigit = database.prepare<{ prefix: number; above: number }>(NEXT_DIGIT);

  function countAbove(index: string, score: number): number {
    const least = Math.max(0, Math.floor(score) + 1);
    return (isCounted(index) ? countFrom : visitFrom).get(least, index)?.members ?? 0;
  }

  /** The score `place` rows from the top, and how many rows with that score come first. */
  function seek(index: string, place: number): { max: number; offset: number } | undefined {
    let [prefix, offset] = [0, place];
    for (const shift of SHIFTS) {
      const digit = nextDigit.get(index, shift, prefix * 64, prefix * 64 + 63, offset);
      if (!digit) return undefined;
      prefix = digit.prefix;
      offset -= digit.above;
    }
    return { max: prefix, offset };
  }

  function range(
    index: string,
    { limit, offset = 0, max = Number.MAX_SAFE_INTEGER, descending = false }: Range,
  ): IndexEntry[] {
    const far = descending && offset > LONGEST_WALK && isCounted(index);
    const from = far ? seek(index, countAbove(index, max) + offset) : { max, offset };
    if (!from) return [];
    const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
    const row = (descending ? downwards : upwards).get(index, from.max, most, from.offset);
    const entries: [string, number][] = JSON.parse(row?.entries ?? "[]");
    return entries.map(([member, score]) => ({ index, member, score }));
  }

  return { range, countAbove };
}
