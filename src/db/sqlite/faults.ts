import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../runtime/setup-error.ts";
import { StoreError, type StoreFault } from "../store.ts";

/** Leaves half of Discord's three seconds for telling the player. */
export const LOCK_PATIENCE_MS = 1500;
export const LOCK_RETRY_MS = 20;

// https://sqlite.org/rescode.html: the low byte of an extended code is its primary code.
const BUSY = 5;
const CORRUPT = 11;
const FULL = 13;
const NOT_A_DATABASE = 26;
const FSYNC_FAILED = 1034;
const CANNOT_GROW_WAL_INDEX = 4874;

function resultCode(error: unknown): number {
  if (typeof error !== "object" || error === null) return 0;
  if ("errcode" in error) return Number(error.errcode); // node:sqlite
  if ("rawCode" in error) return Number(error.rawCode); // libsql
  return 0;
}

export function isLocked(error: unknown): boolean {
  return (resultCode(error) & 0xff) === BUSY;
}

export function faultOf(error: unknown): StoreFault {
  const code = resultCode(error);
  const primary = code & 0xff;
  if (primary === FULL || code === CANNOT_GROW_WAL_INDEX) return "full";
  if (primary === CORRUPT || primary === NOT_A_DATABASE) return "damaged";
  return code === FSYNC_FAILED ? "uncertain" : "unavailable";
}

export function toStoreError(cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const reason = messageOf(cause);
  return new StoreError(faultOf(cause), `SQLite failed: ${reason}`, { cause });
}

export function query<Result>(attempt: () => Result): Promise<Result> {
  return whenUnlocked(attempt).catch((error: unknown) => Promise.reject(toStoreError(error)));
}

/** Retries while another program holds a lock. SQLite's own wait would stop the event loop. */
export async function whenUnlocked<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error;
    }
    await sleep(LOCK_RETRY_MS);
  }
}
