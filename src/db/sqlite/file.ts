import { statSync } from "node:fs";
import { access, constants, mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf, SetupError } from "../../runtime/setup-error.ts";
import { KEYV_PREFIX } from "../keyv-store.ts";
import { StoreError } from "../store.ts";
import { unfinishedRestore } from "../unfinished-restore.ts";
import { connect, inTransaction, type Sqlite } from "./driver.ts";
import { faultOf, isCorrupt, isLocked, whenUnlocked } from "./faults.ts";
import { LAYOUT_STEPS, LAYOUT_VERSION, RESTORING_TABLE } from "./layout.ts";

const DAMAGED =
  "is not a SQLite database, or is damaged. Move it away and restore a backup, or point STORE_URL at another file.";

/** A database in the current layout, which no other bot can open until `close`. */
export interface SqliteFile {
  readonly database: Sqlite;
  /** Throws if the file has gone from its path. SQLite would write on, to nowhere. */
  requireInPlace(): void;
  close(): void;
}

/** Runs once other bots are locked out of an existing store, and before anything in it is changed. */
export type BeforeChange = (file: string, layout: number) => Promise<void>;

/** Opens or creates the file. Every failure is a `SetupError`. */
export async function openSqliteFile(
  path: string,
  purpose: "play" | "restore" = "play",
  beforeChange?: BeforeChange,
): Promise<SqliteFile> {
  let lock: Sqlite | undefined;
  let opened: Sqlite | undefined;
  const close = () => {
    opened?.close();
    lock?.close();
  };
  try {
    const file = await writableFile(resolve(path));
    lock = await lockOutOtherBots(file, purpose);
    const database = await connect(file);
    opened = database;
    const layout = await whenUnlocked(() => layoutOf(database, file));
    if (layout > 0) await beforeChange?.(file, layout);
    await whenUnlocked(() => setUp(database, file));
    if (purpose === "play" && isRestoring(database)) throw unfinishedRestore();
    const inode = () => statSync(file, { throwIfNoEntry: false })?.ino;
    const original = inode();
    const requireInPlace = () => {
      if (inode() === original) return;
      const advice = "Put it back, or restore a backup, and start the bot again.";
      throw new StoreError("unavailable", `${file} has been moved or deleted. ${advice}`);
    };
    return { database, requireInPlace, close };
  } catch (error) {
    close();
    throw error instanceof SetupError ? error : explain(error, resolve(path));
  }
}

/** One record's bytes, from a file that a bot could open or create. It changes nothing. */
export async function peekSqlite(
  path: string,
  key: string,
  checkPages = false,
): Promise<Uint8Array | undefined> {
  const file = resolve(path);
  let opened: Sqlite | undefined;
  try {
    await requireWritable(dirname(file));
    const found = await stat(file).catch(ifMissing);
    if (found === undefined) return undefined;
    if (found.isDirectory()) throw isAFolder(file);
    await access(file, constants.R_OK | constants.W_OK);
    const database = await connect(file);
    opened = database;
    database.exec("PRAGMA query_only = ON");
    return await whenUnlocked(() => {
      if (layoutOf(database, file) === 0) return undefined;
      if (isRestoring(database)) throw unfinishedRestore();
      const check = database.prepare<{ quick_check: string }>("PRAGMA quick_check(1)");
      if (checkPages && check.get()?.quick_check !== "ok") {
        throw new SetupError(`The store ${file} ${DAMAGED}`);
      }
      const sql = "SELECT CAST(value AS BLOB) AS bytes FROM keyv WHERE key = ?";
      return database.prepare<{ bytes: Uint8Array }>(sql).get(KEYV_PREFIX + key)?.bytes;
    });
  } catch (error) {
    throw error instanceof SetupError ? error : explain(error, file);
  } finally {
    opened?.close();
  }
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** The folder, or else the one in which it would be created. */
export async function requireWritable(folder: string): Promise<void> {
  if (folder === dirname(folder) || (await stat(folder).catch(ifMissing))) {
    return access(folder, constants.W_OK);
  }
  return requireWritable(dirname(folder));
}

function isAFolder(path: string): SetupError {
  return new SetupError(`The store ${path} is a folder. End STORE_URL with a file's name.`);
}

/** Creates what is missing for its owner alone. Gives the real path, which has no aliases. */
async function writableFile(path: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw isAFolder(path);
  // An existing file is never opened here: closing it would drop this process's locks on it.
  if (found === undefined) await writeFile(path, "", { flag: "a", mode: 0o600 });
  await access(path, constants.R_OK | constants.W_OK);
  return realpath(path);
}

export class StoreInUse extends SetupError {}

/** Holds a transaction open on a sidecar file. The system ends it if the process dies. */
async function lockOutOtherBots(file: string, purpose: "play" | "restore"): Promise<Sqlite> {
  const lock = await connect(await writableFile(`${file}.lock`));
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if (!isLocked(error)) throw explain(error, `${file}.lock`);
    if (purpose === "restore") {
      throw new SetupError(`${file} is in use by a bot or another restore. Stop that first.`);
    }
    throw new StoreInUse(
      `Another bot is already using ${file}. Stop it first. To run several processes, ` +
        "share a Redis between them: STORE_URL=redis://host:6379.",
    );
  }
}

export function isRestoring(database: Sqlite): boolean {
  const table = database.prepare<object>("SELECT 1 FROM sqlite_schema WHERE name = ?");
  return table.get(RESTORING_TABLE) !== undefined;
}

/** Zero for a file that is not yet a store. Refuses a newer layout. */
export function layoutOf(database: Sqlite, file: string): number {
  const header = database.prepare<{ user_version: number }>("PRAGMA user_version").get();
  const version = header?.user_version ?? 0;
  if (version > LAYOUT_VERSION) {
    throw new SetupError(
      `The store ${file} was written by a newer Rochambeau (layout ${version}; this one reads ` +
        `${LAYOUT_VERSION}). Upgrade Rochambeau, or point STORE_URL at another file.`,
    );
  }
  return version;
}

function setUp(database: Sqlite, file: string): void {
  const version = layoutOf(database, file);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  if (version === LAYOUT_VERSION) return;
  inTransaction(database, () => {
    for (const step of LAYOUT_STEPS.slice(version)) database.exec(step);
    database.exec(`PRAGMA user_version = ${LAYOUT_VERSION}`);
  });
}

function explain(cause: unknown, file: string): SetupError {
  const reason = messageOf(cause);
  const refuse = (advice: string) => new SetupError(`The store ${file} ${advice}`, { cause });
  if (isLocked(cause)) return refuse("is locked by another program. Close it and start again.");
  if (faultOf(cause) === "full" || /^(ENOSPC|EDQUOT)/.test(reason)) {
    return refuse("is on a full disk. Free some space, or point STORE_URL at another disk.");
  }
  if (isCorrupt(cause)) return refuse(DAMAGED);
  if (/^(ENOTDIR|EEXIST|ENOENT|ELOOP|ENAMETOOLONG)/.test(reason)) {
    return refuse(`is at a path that cannot be made (${reason}). Check each folder in STORE_URL.`);
  }
  if (reason.startsWith("EROFS")) {
    return refuse(
      "is on a read-only disk. Point STORE_URL at a disk or volume that can be written.",
    );
  }
  if (/^(EACCES|EPERM)|readonly|unable to open/i.test(reason)) {
    return refuse(
      `cannot be written (${reason}). Let this user write to the file and its folder, ` +
        "or point STORE_URL somewhere else.",
    );
  }
  if (reason.includes("disk I/O")) {
    return refuse(`cannot be used (${reason}). Keep it on a sound local disk with space to spare.`);
  }
  return refuse(`cannot be opened (${reason}).`);
}
