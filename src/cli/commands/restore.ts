import { restoreFrom } from "../../db/backup/backup.ts";
import { loadValues } from "../load-values.ts";
import { storeSetting } from "../settings.ts";
import { describeCounts, fileArgument } from "./backup.ts";

/** `rochambeau restore FILE`. */
export async function restore(args: string[]): Promise<number> {
  const file = fileArgument("restore", args);
  const counts = await restoreFrom(file, storeSetting(loadValues()));
  console.log(`Restored ${file} (${describeCounts(counts)}).`);
  return 0;
}
