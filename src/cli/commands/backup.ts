import { backUp, restoreFrom } from "../../db/backup/backup.ts";
import { requireLastingPlace } from "../../db/inspect.ts";
import { loadValues } from "../env-file.ts";
import { storeSetting } from "../settings.ts";

const AFTER_RESTORE = `The store knows nothing of what came after the backup:
  - Live duels, groups and tournaments in play will be called off. Slow duels lose their sealed throws, and are called again.
  - Players and servers erased since then are back. Erase them again.
  - A prize role won since then can have two holders. /rps-admin settings shows it: take it from the other by hand.`;

/** `rochambeau backup FILE`. */
export async function backup(file: string): Promise<void> {
  const { records, entries } = await backUp(storeSetting(loadValues()), file);
  console.log(`Backed up to ${file} (records: ${records}, index entries: ${entries}).`);
}

/** `rochambeau restore FILE`. */
export async function restore(file: string): Promise<void> {
  const { TABLES } = await import("../../core/features.ts");
  const store = storeSetting(loadValues());
  await requireLastingPlace(store, process.env);
  const { records, entries } = await restoreFrom(file, store, TABLES, console.log);
  console.log(`Restored ${file} (records: ${records}, index entries: ${entries}).`);
  console.log(AFTER_RESTORE);
}
