import { SetupError } from "../../runtime/setup-error.ts";
import { decode, textOf } from "../keyv-store.ts";
import { openStore, type StoreLocation } from "../open-store.ts";
import { RESTORE_MARK } from "../restore-mark.ts";
import { StoreError } from "../store.ts";
import type { Table } from "../table.ts";
import { refuseNewer, upgradeStore } from "../upgrade-store.ts";
import { readLines, writeNewFile } from "./file.ts";
import { count, decodeBackup, encodeBackup } from "./format.ts";
import type { Counts, Item } from "./item.ts";
import { fillRedis, readRedis } from "./redis.ts";
import { nothingToCopy } from "./refusals.ts";
import { fillSqlite, readSqlite } from "./sqlite.ts";

function keepsNothing(): SetupError {
  return new SetupError("STORE_URL is memory://, which keeps nothing. Use SQLite or Redis.");
}

function explain(error: unknown, outcome: string): unknown {
  return error instanceof StoreError ? new SetupError(`${error.message}\n${outcome}`) : error;
}

/** Copies a store into a new file. */
export async function backUp(location: StoreLocation, file: string): Promise<Counts> {
  if (location.kind === "memory") throw keepsNothing();
  const items = location.kind === "redis" ? readRedis(location.url) : readSqlite(location.path);
  const counts = { records: 0, entries: 0 };
  async function* someItems(): AsyncGenerator<Item> {
    yield* items;
    // A bot writes a record as it starts, so this is the wrong store.
    if (counts.records + counts.entries === 0) throw nothingToCopy("there: it is empty");
  }
  try {
    await writeNewFile(file, encodeBackup(someItems(), counts));
    return counts;
  } catch (error) {
    throw explain(error, "No backup was written.");
  }
}

/** Fills an empty store from a backup, all of which is checked before the store is touched. */
export async function restoreFrom(
  file: string,
  location: StoreLocation,
  tables: readonly Table<object>[],
  say: (line: string) => void,
): Promise<Counts> {
  if (location.kind === "memory") throw keepsNothing();
  const items = () => decodeBackup(readLines(file), file);
  const counts = { records: 0, entries: 0 };
  for await (const item of items()) {
    count(counts, item);
    try {
      if ("key" in item) refuseNewer(tables, item.key, decode(textOf(item.bytes)).value);
    } catch (error) {
      const damaged = error instanceof StoreError && error.fault === "damaged";
      if (!damaged) throw explain(error, `${file} was not restored.`);
    }
  }
  async function* marked(): AsyncGenerator<Item> {
    yield* items();
    yield RESTORE_MARK;
  }
  try {
    if (location.kind === "redis") await fillRedis(location.url, marked());
    else await fillSqlite(location.path, marked());
  } catch (error) {
    throw explain(error, "The restore did not finish. Put that right, and run it again.");
  }
  const store = await openStore(location);
  try {
    await upgradeStore(store, tables, say);
    return counts;
  } catch (error) {
    throw explain(error, "The backup is restored. Put that right, and the bot will upgrade it.");
  } finally {
    await store.close();
  }
}
