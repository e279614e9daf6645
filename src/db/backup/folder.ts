import { hash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { StoreLocation } from "../open-store.ts";

/** A folder, false for no backups, or null for the default. */
export type BackupDir = string | false | null;

/** Long enough to find that a release is bad. It holds the data of players who have since been erased. */
export const UPGRADE_KEPT_DAYS = 30;

/** Null if this store gets no backups. */
export function backupFolder(store: StoreLocation, backupDir: BackupDir): string | null {
  if (store.kind !== "sqlite" || backupDir === false) return null;
  return backupDir ?? join(dirname(store.path), "backups");
}

type Occasion = "daily" | "upgrade";

/** A file that a bot wrote in BACKUP_DIR. */
export interface BackupFile {
  readonly path: string;
  readonly occasion: Occasion;
  /** Tells one store's backups from another's. */
  readonly storeId: string;
  /** From its name, which survives copying. */
  readonly takenAt: number;
  /** Still being written, or left by a bot that was killed. */
  readonly partial: boolean;
}

const NAME =
  /^rochambeau-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z-([0-9a-f]{8})(-before-upgrade)?\.backup(\.[0-9a-f]{8}\.partial)?$/;

export const storeIdOf = (secret: string) => hash("sha256", `backup ${secret}`).slice(0, 8);

export function backupPath(
  folder: string,
  storeId: string,
  now: number,
  occasion: Occasion,
): string {
  const minute = new Date(now).toISOString().slice(0, 16).replace(":", "");
  const suffix = occasion === "upgrade" ? "-before-upgrade" : "";
  return join(folder, `rochambeau-${minute}Z-${storeId}${suffix}.backup`);
}

/** Newest first. A folder that does not exist has none. */
export async function backupFiles(folder: string): Promise<BackupFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    error.code === "ENOENT" ? [] : Promise.reject(error),
  );
  return entries
    .flatMap((entry) => {
      const [, hour, minute, storeId, upgrade, partial] = NAME.exec(entry.name) ?? [];
      const takenAt = Date.parse(`${hour}:${minute}Z`);
      if (!storeId || !entry.isFile() || Number.isNaN(takenAt)) return [];
      const occasion: Occasion = upgrade ? "upgrade" : "daily";
      return [
        {
          path: join(folder, entry.name),
          occasion,
          storeId,
          takenAt,
          partial: partial !== undefined,
        },
      ];
    })
    .sort((one, other) => other.takenAt - one.takenAt);
}

/** A store's latest whole backup, with its age in milliseconds. Throws if it cannot look. */
export async function newestBackup(
  folder: string,
  storeId: string | null,
  now: number,
): Promise<{ path: string; age: number } | null> {
  const newest = (await backupFiles(folder)).find(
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
