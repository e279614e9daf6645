import { mkdir, rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { DAY } from "../../runtime/clock.ts";
import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import { sqliteStoreId } from "../inspect.ts";
import { decode, textOf } from "../keyv-store.ts";
import { type BeforeChange, peekSqlite } from "../sqlite/file.ts";
import { LAYOUT_VERSION } from "../sqlite/layout.ts";
import type { Table } from "../table.ts";
import { isUpToDate, VERSIONS_KEY } from "../upgrade-store.ts";
import { writeNewFile } from "./file.ts";
import { backupPath, storeIdOf, UPGRADE_KEPT_DAYS } from "./folder.ts";
import { encodeBackup } from "./format.ts";
import { readSqlite } from "./sqlite.ts";

/** Backs up a SQLite store that is about to be upgraded, or else stops the upgrade. */
export function backUpBeforeUpgrade(
  folder: string,
  tables: readonly Table<object>[],
  now: number,
  say: (line: string) => void,
): BeforeChange {
  return async (store, layout) => {
    const bytes = await peekSqlite(store, VERSIONS_KEY);
    const versions = bytes && decode(textOf(bytes)).value;
    if (versions && isUpToDate(tables, versions) && layout === LAYOUT_VERSION) return;
    const storeId = await sqliteStoreId(store);
    if (storeId === null) return;

    const file = resolve(backupPath(folder, storeId, now, "upgrade"));
    // Release 1.0 wrote no versions, and restores only its own format.
    const recordFormat = versions ? 2 : 1;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // Left by a start in this same minute, which did not get as far as upgrading.
      await rm(file, { force: true });
      const counts = { records: 0, entries: 0 };
      await writeNewFile(file, encodeBackup(readSqlite(store), counts, recordFormat));
    } catch (cause) {
      throw new SetupError(
        `The store needs an upgrade, and could not be backed up first, so it is unchanged: ${messageOf(cause)}\n` +
          "Put that right, or point BACKUP_DIR at another folder. To upgrade with no way back, set BACKUP_DIR=off.",
      );
    }
    say(
      `Upgrading the store. To go back, restore ${file} with the earlier release. ` +
        `That file is deleted after ${UPGRADE_KEPT_DAYS} days.`,
    );
  };
}

/** That backup is named before Discord can be asked the time, and its name says when it is deleted. */
export async function redateUpgradeBackup(
  folder: string,
  secret: string,
  { takenAt, offset }: { readonly takenAt: number; readonly offset: number },
  say: (line: string) => void,
): Promise<void> {
  if (Math.abs(offset) < DAY) return;
  const pathAt = (time: number) => resolve(backupPath(folder, storeIdOf(secret), time, "upgrade"));
  try {
    await rename(pathAt(takenAt), pathAt(takenAt + offset));
    say(`The backup from before the upgrade is now ${pathAt(takenAt + offset)}.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}
