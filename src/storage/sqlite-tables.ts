import type { IndexEntry, Range } from "../club/store.ts";
import { type EncodedCommit, textOf } from "./keyv-records.ts";
import type { Database } from "./sqlite-driver.ts";

/** The queries over the layout. They are synchronous, and throw the driver's own errors. */
export interface Tables {
  text(key: string): string | undefined;
  /** Call inside a transaction. False means that a record had changed. */
  apply(commit: EncodedCommit): boolean;
  range(index: string, range: Range): IndexEntry[];
  countAbove(index: string, score: number): number;
}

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

export function prepareTables(database: Database): Tables {
  // As bytes, because libsql aborts the process on text that is not UTF-8.
  const select = database.prepare<{ bytes: Uint8Array | null }>(
    "SELECT CAST(value AS BLOB) AS bytes FROM keyv WHERE key = ?",
  );
  const write = database.prepare(
    "INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
  );
  const erase = database.prepare("DELETE FROM keyv WHERE key = ?");
  const add = database.prepare(
    "INSERT INTO index_entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET score = excluded.score",
  );
  const remove = database.prepare("DELETE FROM index_entries WHERE name = ? AND member = ?");
  const upwards = database.prepare<{ entries: string }>(slice("ASC"));
  const downwards = database.prepare<{ entries: string }>(slice("DESC"));
  const countFrom = database.prepare<{ members: number }>(COUNT_FROM);

  function text(key: string): string | undefined {
    const row = select.get(key);
    return row && textOf(row.bytes);
  }

  return {
    text,

    apply({ expected, records, removed, added }) {
      if (expected.some(([key, stamp]) => text(key) !== stamp)) return false;
      for (const [key, value] of records) {
        if (value === undefined) erase.run(key);
        else write.run(key, value);
      }
      for (const { index, member } of removed) remove.run(index, member);
      for (const { index, member, score } of added) add.run(index, member, score);
      return true;
    },

    range(index, { limit, offset = 0, max = Number.MAX_SAFE_INTEGER, descending = false }) {
      const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
      const row = (descending ? downwards : upwards).get(index, max, most, offset);
      const entries: [string, number][] = JSON.parse(row?.entries ?? "[]");
      return entries.map(([member, score]) => ({ index, member, score }));
    },

    countAbove(index, score) {
      return countFrom.get(Math.max(0, Math.floor(score) + 1), index)?.members ?? 0;
    },
  };
}
