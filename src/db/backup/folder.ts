import { hash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";

/** A file that a bot wrote in BACKUP_DIR. */
export interface DailyFile {
  readonly path: string;
  /** Tells one store's backups from another's. */
  readonly storeId: string;
  /** From its name, which survives copying. */
  readonly takenAt: number;
  /** Still being written, or left by a bot that was killed. */
  readonly partial: boolean;
}

const NAME =
  /^rochambeau-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z-([0-9a-f]{8})\.backup(\.[0-9a-f]{8}\.partial)?$/;

export const storeIdOf = (secret: string) => hash("sha256", `backup ${secret}`).slice(0, 8);

export function dailyPath(folder: string, storeId: string, now: number): string {
  const minute = new Date(now).toISOString().slice(0, 16).replace(":", "");
  return join(folder, `rochambeau-${minute}Z-${storeId}.backup`);
}

/** Newest first. A folder that does not exist has none. */
export async function dailyFiles(folder: string): Promise<DailyFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    error.code === "ENOENT" ? [] : Promise.reject(error),
  );
  return entries
    .flatMap((entry) => {
      const [, hour, minute, storeId, partial] = NAME.exec(entry.name) ?? [];
      const takenAt = Date.parse(`${hour}:${minute}Z`);
      if (!storeId || !entry.isFile() || Number.isNaN(takenAt)) return [];
      return [{ path: join(folder, entry.name), storeId, takenAt, partial: partial !== undefined }];
    })
    .sort((one, other) => other.takenAt - one.takenAt);
}

/** A store's latest whole daily backup, with its age in milliseconds. Throws if it cannot look. */
export async function newestBackup(
  folder: string,
  storeId: string | null,
  now: number,
): Promise<{ path: string; age: number } | null> {
  const newest = (await dailyFiles(folder)).find(
    (file) => file.storeId === storeId && !file.partial && file.takenAt <= now,
  );
  return newest ? { path: newest.path, age: now - newest.takenAt } : null;
}

/** What to say when BACKUP_DIR is set for a store that is not SQLite. */
export const NO_DAILY_BACKUPS = {
  redis:
    "BACKUP_DIR is for SQLite, so no daily backup will be written. Use your Redis host's " +
    "backups, or run redis-cli --rdb FILE each day.",
  memory: "BACKUP_DIR is for SQLite, and memory:// keeps nothing, so no backup will be written.",
} as const;
