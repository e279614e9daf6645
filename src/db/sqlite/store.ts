import { createStore, KEYV_PREFIX } from "../keyv-store.ts";
import type { Store } from "../store.ts";
import { CommitQueue } from "./commit-queue.ts";
import { isCorrupt, query } from "./faults.ts";
import type { SqliteFile } from "./file.ts";
import { LAYOUT_VERSION } from "./layout.ts";
import { prepareStatements, scan } from "./statements.ts";

/** How long deleted data may linger in the write-ahead log, which secure_delete does not reach. */
const EMPTY_LOG_EVERY_MS = 60_000;

/** The store over an open file, which it closes in the end. */
export function createSqliteStore({ database, requireInPlace, close }: SqliteFile): Store {
  const statements = prepareStatements(database);
  const { ranks } = statements;
  const queue = new CommitQueue((commits) => {
    requireInPlace();
    return watched(() => statements.applyAll(commits));
  });
  const emptying = setInterval(emptyLog, EMPTY_LOG_EVERY_MS).unref();

  /** Kept for the probe, which touches too little of the file to meet it. */
  let corruption: unknown;

  function watched<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (isCorrupt(error)) corruption = error;
      throw error;
    }
  }

  const read = <Result>(work: () => Result) => query(() => watched(work));

  function probe(): void {
    if (corruption) throw corruption;
    requireInPlace();
    // The number that is there already, but it has to reach the disk.
    database.exec(`PRAGMA user_version = ${LAYOUT_VERSION}`);
  }

  function emptyLog(): void {
    try {
      database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // Nothing is lost: the log stays valid, and commits report a disk that is failing.
    }
  }

  async function* namesUnder(prefix: string, column: string, table: string) {
    const rows = `SELECT DISTINCT ${column} FROM ${table} WHERE ${column} >= ? ORDER BY 1`;
    for await (const page of scan<[string]>(database, column, rows, [prefix])) {
      yield page.flatMap(([name]) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
    }
  }

  return createStore({
    text: (key) => read(() => statements.text(key)),
    recent: statements.recent,
    commit: (commit) => queue.add(commit),
    range: (index, range) => read(() => ranks.range(index, range)),
    countAbove: (index, score) => read(() => ranks.countAbove(index, score)),
    keys: () => namesUnder(KEYV_PREFIX, "key", "keyv"),
    indexes: () => namesUnder("", "name", "index_entries"),
    probe: () => query(probe),

    async close() {
      await queue.settled();
      clearInterval(emptying);
      emptyLog();
      close();
    },
  });
}
