import { encodeCommit, recordReader } from "../keyv-records.ts";
import { type Store, StoreError } from "../store.ts";
import { CommitQueue } from "./commit-queue.ts";
import { toStoreError, whenUnlocked } from "./faults.ts";
import type { SqliteFile } from "./file.ts";
import { prepareRanks } from "./ranks.ts";
import { prepareTables } from "./statements.ts";

/** How long deleted data may linger in the write-ahead log, which secure_delete does not reach. */
const EMPTY_LOG_EVERY_MS = 60_000;

/** The store over an open file, which it closes in the end. */
export function createSqliteStore({ database, close }: SqliteFile): Store {
  const tables = prepareTables(database);
  const ranks = prepareRanks(database);
  const queue = new CommitQueue(tables.applyAll);
  const emptying = setInterval(emptyLog, EMPTY_LOG_EVERY_MS).unref();
  let closing: Promise<void> | undefined;

  function emptyLog(): void {
    try {
      database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // Nothing is lost: the log stays valid, and commits report a disk that is failing.
    }
  }

  function requireOpen(): void {
    if (closing !== undefined) throw new StoreError("unavailable", "The store is closed.");
  }

  async function query<Result>(attempt: () => Result): Promise<Result> {
    requireOpen();
    try {
      return await whenUnlocked(attempt);
    } catch (error) {
      throw toStoreError(error);
    }
  }

  return {
    read: recordReader((key) => query(() => tables.text(key))),
    range: (index, range) => query(() => ranks.range(index, range)),
    countAbove: (index, score) => query(() => ranks.countAbove(index, score)),

    async commit(commit) {
      requireOpen();
      return queue.add(encodeCommit(commit));
    },

    close() {
      closing ??= queue.settled().then(() => {
        clearInterval(emptying);
        emptyLog();
        close();
      });
      return closing;
    },
  };
}
