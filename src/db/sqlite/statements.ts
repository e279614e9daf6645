import { ABSENT } from "../cache/texts.ts";
import { type EncodedCommit, KEYV_PREFIX, textOf } from "../keyv-store.ts";
import { RecordCache } from "./cache.ts";
import { inTransaction, type Sqlite } from "./driver.ts";
import { query } from "./faults.ts";
import { prepareRanks } from "./ranks.ts";

/** All reads and writes. They are synchronous, and throw the driver's own errors. */
export function prepareStatements(database: Sqlite) {
  // As bytes, because libsql aborts the process on text that is not UTF-8.
  const select = database.prepare<{ bytes: Uint8Array | null }>(
    "SELECT CAST(value AS BLOB) AS bytes FROM keyv WHERE key = ?",
  );
  const write = database.prepare(
    "INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
  );
  const erase = database.prepare("DELETE FROM keyv WHERE key = ?");
  const cache = new RecordCache(database);
  const ranks = prepareRanks(database, cache);

  function text(key: string): string | undefined {
    const cached = cache.get(key);
    if (cached !== undefined) return cached === ABSENT ? undefined : cached;
    const row = select.get(KEYV_PREFIX + key);
    const found = row && textOf(row.bytes);
    cache.set(key, found);
    return found;
  }

  function apply({ expected, records, removed, added }: EncodedCommit): boolean {
    if (expected.some(([key, stamp]) => text(key) !== stamp)) return false;
    for (const [key, value] of records) {
      if (value === undefined) erase.run(KEYV_PREFIX + key);
      else write.run(KEYV_PREFIX + key, value);
      cache.set(key, value);
    }
    ranks.write(removed, added);
    return true;
  }

  /** One transaction for them all. False marks a commit one of whose records had changed. */
  function applyAll(commits: readonly EncodedCommit[]): boolean[] {
    try {
      return inTransaction(database, () => {
        // Under the write lock, so no commit is ever judged against an outdated record.
        cache.check();
        return commits.map(apply);
      });
    } catch (error) {
      cache.clear();
      throw error;
    }
  }

  return { text, applyAll, ranks, recent: cache.texts };
}

/**
 * Pages through `rows`, which must be in order of the first `columns`, and take where to start in
 * those. A page is one JSON value, because libsql is slow at returning many rows.
 */
export async function* scan<Row extends unknown[]>(
  database: Sqlite,
  columns: string,
  rows: string,
  start: string[],
): AsyncGenerator<Row[]> {
  const sql = `SELECT json_group_array(json_array(${columns})) AS page FROM (${rows} LIMIT 200)`;
  const select = database.prepare<{ page: string }>(sql);
  for (let from = start; ; ) {
    const page: Row[] = JSON.parse((await query(() => select.get(...from)))?.page ?? "[]");
    const last = page.at(-1);
    if (last === undefined) return;
    yield page;
    // No text comes between a string and itself followed by NUL.
    from = start.map((_, place) => `${last[place]}${place === start.length - 1 ? "\0" : ""}`);
  }
}
