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

/** The file itself, and not one record in it. */
export function isCorrupt(error: unknown): boolean {
  return [CORRUPT, NOT_A_DATABASE].includes(resultCode(error) & 0xff);
}

export function faultOf(error: unknown): StoreFault {
  const code = resultCode(error);
  if ((code & 0xff) === FULL || code === CANNOT_GROW_WAL_INDEX) return "full";
  return code === FSYNC_FAILED ? "uncertain" : "unavailable";
}

export function toStoreError(cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const reason = messageOf(cause);
  const advice = isCorrupt(cause) ? ". Move its file away, and restore a backup." : "";
  return new StoreError(faultOf(cause), `SQLite failed: ${reason}${advice}`, { cause });
}

export function query<Result>(attempt: () => Result): Promise<Result> {
  try {
    return Promise.resolve(attempt());
  } catch (first) {
    const outcome = isLocked(first) ? whenUnlocked(attempt) : Promise.reject(first);
    return outcome.catch((error: unknown) => Promise.reject(toStoreError(error)));
  }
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
