import { backUp } from "../../db/backup/backup.ts";
import type { Counts } from "../../db/backup/item.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { loadValues } from "../load-values.ts";
import { storeSetting } from "../settings.ts";

export function fileArgument(command: string, [file, ...others]: string[]): string {
  if (file && !file.startsWith("-") && others.length === 0) return file;
  throw new SetupError(`Usage: rochambeau ${command} FILE\nThe store is the one in STORE_URL.`);
}

export function describeCounts({ records, entries }: Counts): string {
  return `records: ${records}, index entries: ${entries}`;
}

/** `rochambeau backup FILE`. */
export async function backup(args: string[]): Promise<number> {
  const file = fileArgument("backup", args);
  const counts = await backUp(storeSetting(loadValues()), file);
  console.log(`Backed up to ${file} (${describeCounts(counts)}).`);
  return 0;
}
