import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { SetupError } from "../../runtime/setup-error.ts";
import { KEYV_PREFIX } from "../keyv-store.ts";
import { connect, rollBack, type Sqlite } from "../sqlite/driver.ts";
import { toStoreError, whenUnlocked } from "../sqlite/faults.ts";
import { isRestoring, layoutOf, openSqliteFile } from "../sqlite/file.ts";
import { RESTORING_TABLE } from "../sqlite/layout.ts";
import { scan } from "../sqlite/statements.ts";
import { unfinishedRestore } from "../unfinished-restore.ts";
import type { Item } from "./item.ts";
import { notEmpty, nothingToCopy } from "./refusals.ts";

const OURS = `key GLOB '${KEYV_PREFIX}*'`;

// In hex, because libsql aborts on text that is not UTF-8.
const RECORDS = `SELECT key, hex(value) AS hex FROM keyv WHERE key >= ? AND +${OURS} ORDER BY key`;
const ENTRIES = "SELECT * FROM index_entries WHERE (name, member) >= (?, ?) ORDER BY name, member";

async function* contents(database: Sqlite): AsyncGenerator<Item> {
  for await (const page of scan<[string, string]>(database, "key, hex", RECORDS, [KEYV_PREFIX])) {
    for (const [key, hex] of page) {
      yield { key: key.slice(KEYV_PREFIX.length), bytes: Buffer.from(hex, "hex") };
    }
  }
  type Row = [string, string, number];
  for await (const page of scan<Row>(database, "name, member, score", ENTRIES, ["", ""])) {
    for (const [index, member, score] of page) yield { index, member, score };
  }
}

const explain = (error: unknown) => (error instanceof SetupError ? error : toStoreError(error));

/** Reads in one transaction, which sees one moment and does not hold up a running bot. */
export async function* readSqlite(path: string): AsyncGenerator<Item> {
  const file = resolve(path);
  // Connecting would create it.
  if (!(await stat(file).catch(() => undefined))?.isFile()) throw nothingToCopy(`at ${file}`);
  let opened: Sqlite | undefined;
  try {
    const database = await connect(file);
    opened = database;
    database.exec("PRAGMA query_only = ON; BEGIN");
    if ((await whenUnlocked(() => layoutOf(database, file))) === 0) {
      throw nothingToCopy(`in ${file}`);
    }
    if (isRestoring(database)) throw unfinishedRestore();
    yield* contents(database);
  } catch (error) {
    throw explain(error);
  } finally {
    // libsql's `close` leaves a transaction open until its statements are collected.
    if (opened) rollBack(opened);
    opened?.close();
  }
}

/** Writes in one transaction, which also takes away the mark that keeps bots out. */
export async function fillSqlite(path: string, items: AsyncIterable<Item>): Promise<void> {
  const { database, close } = await openSqliteFile(path, "restore");
  try {
    const used = `SELECT 1 FROM keyv WHERE ${OURS} UNION ALL SELECT 1 FROM index_entries LIMIT 1`;
    if (database.prepare<object>(used).get() !== undefined) throw notEmpty();
    await whenUnlocked(() => database.exec(`CREATE TABLE IF NOT EXISTS ${RESTORING_TABLE} (mark)`));
    const write = database.prepare("REPLACE INTO keyv VALUES (?, CAST(unhex(?) AS TEXT))");
    const add = database.prepare(
      "INSERT INTO index_entries VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
    );
    await whenUnlocked(() => database.exec("BEGIN IMMEDIATE"));
    for await (const item of items) {
      if ("index" in item) add.run(item.index, item.member, item.score);
      else write.run(KEYV_PREFIX + item.key, item.bytes.toString("hex"));
    }
    database.exec(`DROP TABLE ${RESTORING_TABLE}; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
  } catch (error) {
    throw explain(error);
  } finally {
    rollBack(database);
    close();
  }
}
