import { resolve } from "node:path";
import { TABLES } from "../../core/features.ts";
import { backupFolder, NO_DAILY_BACKUPS, newestBackup } from "../../db/backup/folder.ts";
import {
  inspectStore,
  requireLastingPlace,
  sqliteStoreId,
  storeWarnings,
} from "../../db/inspect.ts";
import { requireWritable } from "../../db/sqlite/file.ts";
import { DAY } from "../../runtime/clock.ts";
import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import type { BotSettings } from "../settings.ts";
import { fault, ok, okUnless, type Verdict, warn } from "./verdict.ts";

export async function examineStore({ store }: BotSettings): Promise<Verdict> {
  if (store.kind === "memory") {
    return warn("memory:// loses every match when the bot stops. Clear STORE_URL to keep them.");
  }
  await requireLastingPlace(store, process.env);
  const state = await inspectStore(store, TABLES);
  const name = store.kind === "sqlite" ? resolve(store.path) : "Redis";
  return okUnless(
    await storeWarnings(store, process.env),
    state === "ready" ? `${name} is ready.` : `${name} will be set up when the bot starts.`,
  );
}

export async function examineBackups(
  settings: BotSettings,
  now: number,
): Promise<Verdict | undefined> {
  const { store, backupDir } = settings;
  if (store.kind !== "sqlite") {
    if (backupDir) return warn(NO_DAILY_BACKUPS[store.kind]);
    return store.kind === "redis"
      ? warn("The bot cannot see Redis's backups. Use your host's, or redis-cli --rdb each day.")
      : ok("There is nothing to back up.");
  }
  const folder = backupFolder(store, backupDir);
  if (folder === null)
    return warn("None are made, even before an upgrade. Clear BACKUP_DIR to have them.");

  // What is wrong with the store has its own line.
  const storeId = await sqliteStoreId(store.path).catch(() => undefined);
  if (storeId === undefined) return undefined;
  const newest = await requireWritable(resolve(folder))
    .then(() => newestBackup(folder, storeId, now))
    .catch((cause: unknown) => {
      throw new SetupError(
        `BACKUP_DIR cannot be used (${messageOf(cause)}). Name a folder that this user may write to.`,
      );
    });
  if (!newest) return warn("There is none yet. The bot writes one as it starts, and then daily.");
  if (newest.age < 2 * DAY) return ok(`The newest is ${newest.path}.`);
  return fault(
    `The newest is ${Math.floor(newest.age / DAY)} days old. ` +
      "Start the bot; if it is running, its log says why they fail.",
  );
}
