import { type EncodedCommit, textOf } from "../keyv-records.ts";
import { RecordCache } from "./cache.ts";
import { inTransaction, type Sqlite } from "./driver.ts";

/** The reads of records, and all writes. They are synchronous, and throw the driver's own errors. */
export interface Tables {
  text(key: string): string | undefined;
  /** One transaction for them all. False marks a commit one of whose records had changed. */
  applyAll(commits: readonly EncodedCommit[]): boolean[];
}

export function prepareTables(database: Sqlite): Tables {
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
  const cache = new RecordCache(database);

  function text(key: string): string | undefined {
    const cached = cache.get(key);
    if (cached) return cached.text;
    const row = select.get(key);
    const found = row && textOf(row.bytes);
    cache.set(key, found);
    return found;
  }

  function apply({ expected, records, removed, added }: EncodedCommit): boolean {
    if (expected.some(([key, stamp]) => text(key) !== stamp)) return false;
    for (const [key, value] of records) {
      if (value === undefined) erase.run(key);
      else write.run(key, value);
      cache.set(key, value);
    }
    for (const { index, member } of removed) remove.run(index, member);
    for (const { index, member, score } of added) add.run(index, member, score);
    return true;
  }

  return {
    text,

    applyAll(commits) {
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
    },
  };
}
