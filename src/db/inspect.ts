import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SetupError } from "../runtime/setup-error.ts";
import { storeIdOf } from "./backup/folder.ts";
import { decode, textOf } from "./keyv-store.ts";
import type { StoreLocation } from "./open-store.ts";
import { secrets } from "./secret.ts";
import { peekSqlite } from "./sqlite/file.ts";
import { volumeWarningHere } from "./sqlite/volume.ts";
import { StoreError } from "./store.ts";
import { keyOf, readRecord, type Table } from "./table.ts";
import { isUpToDate, VERSIONS_KEY } from "./upgrade-store.ts";

// None of these locks, creates or upgrades a store, so all work beside a running bot.

/** Its client is slow to load. */
const redis = () => import("./redis/inspect.ts");

/** The ways in which this store may lose what it is given, each with its fix. */
export async function storeWarnings(
  location: StoreLocation,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  if (location.kind === "memory") return [];
  if (location.kind === "redis") return (await redis()).redisWarnings(location.url);
  const warning = await volumeWarningHere(location.path, env);
  return warning === null ? [] : [warning];
}

/** Throws if this would be a new default store that goes with its container. */
export async function requireLastingPlace(
  location: StoreLocation,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  if (location.kind !== "sqlite" || !location.isDefault || existsSync(location.path)) return;
  const warning = await volumeWarningHere(location.path, env);
  if (warning === null) return;
  throw new SetupError(
    `No store was created. ${warning} With Docker: --volume rochambeau:${dirname(resolve(location.path))}\n` +
      `Or, to accept the loss, set STORE_URL=sqlite://${location.path}`,
  );
}

/** What a SQLite store's daily backups are named by. Null if it has yet to be used. */
export async function sqliteStoreId(path: string): Promise<string | null> {
  const bytes = await peekSqlite(path, keyOf(secrets, "club"));
  return bytes ? storeIdOf(readRecord(secrets, "club", decode(textOf(bytes)).value).secret) : null;
}

/**
 * Throws a `SetupError` if a bot could not play on this store. It is "new" if it is missing or
 * empty, or an earlier release used it last: the bot will set it up as it starts.
 */
export async function inspectStore(
  location: StoreLocation,
  tables: readonly Table<object>[],
): Promise<"new" | "ready"> {
  if (location.kind === "memory") return "new";
  try {
    const versions = await (location.kind === "redis"
      ? (await redis()).peekRedis(location.url, VERSIONS_KEY)
      : peekSqlite(location.path, VERSIONS_KEY, true));
    if (versions === undefined) return "new";
    return isUpToDate(tables, decode(textOf(versions)).value) ? "ready" : "new";
  } catch (error) {
    throw error instanceof StoreError ? new SetupError(error.message) : error;
  }
}
