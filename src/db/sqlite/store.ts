import { createStore, KEYV_PREFIX } from "../keyv-store.ts";
import type { Store } from "../store.ts";
import { CommitQueue } from "./commit-queue.ts";
import { query } from "./faults.ts";
import type { SqliteFile } from "./file.ts";
import { LAYOUT_VERSION } from "./layout.ts";
import { prepareRanks } from "./ranks.ts";
import { prepareStatements, scan } from "./statements.ts";

/** How long deleted data may linger in the write-ahead log, which secure_delete does not reach. */
const EMPTY_LOG_EVERY_MS = 60_000;

/** The store over an open file, which it closes in the end. */
export function createSqliteStore({ database, close }: SqliteFile): Store {
  const statements = prepareStatements(database);
  const ranks = prepareRanks(database);
  const queue = new CommitQueue(statements.applyAll);
  const emptying = setInterval(emptyLog, EMPTY_LOG_EVERY_MS).unref();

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
    text: (key) => query(() => statements.text(key)),
    recent: statements.recent,
    commit: (commit) => queue.add(commit),
    range: (index, range) => query(() => ranks.range(index, range)),
    countAbove: (index, score) => query(() => ranks.countAbove(index, score)),
    keys: () => namesUnder(KEYV_PREFIX, "key", "keyv"),
    indexes: () => namesUnder("", "name", "index_entries"),
    // The number that is there already, but it has to reach the disk.
    probe: () => query(() => database.exec(`PRAGMA user_version = ${LAYOUT_VERSION}`)),

    async close() {
      await queue.settled();
      clearInterval(emptying);
      emptyLog();
      close();
    },
  });
}
