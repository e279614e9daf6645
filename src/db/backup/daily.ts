import { mkdir, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type Clock, DAY, MINUTE } from "../../runtime/clock.ts";
import { writeNewFile } from "./file.ts";
import { backupFiles, backupPath, storeIdOf, UPGRADE_KEPT_DAYS } from "./folder.ts";
import { encodeBackup } from "./format.ts";
import type { Item } from "./item.ts";
import { readSqlite } from "./sqlite.ts";

const KEPT = 7;
const RETRY_AFTER = 10 * MINUTE;

/** SQLite is read on the thread that answers clicks, so the copy rests more than it works. */
const ITEMS_BETWEEN_RESTS = 100;
const REST_MS = 3;

export interface DailyBackupOptions {
  readonly storePath: string;
  readonly folder: string;
  /** The store's own, from which its files are named. */
  readonly secret: string;
  readonly clock: Clock;
  readonly log: Logger;
}

export interface DailyBackups {
  /** `newestAt` is 0 while there is no backup. */
  readonly status: { readonly newestAt: number; readonly failures: number };
  idle(): Promise<void>;
  /** Abandons a backup that is under way, and leaves nothing of it. */
  stop(): Promise<void>;
}

async function* paced(items: AsyncIterable<Item>, signal: AbortSignal): AsyncGenerator<Item> {
  let taken = 0;
  for await (const item of items) {
    yield item;
    taken += 1;
    if (taken % ITEMS_BETWEEN_RESTS !== 0) continue;
    await sleep(REST_MS);
    signal.throwIfAborted();
  }
}

/** Keeps a backup for each UTC day. The folder is its only memory, so a restart changes nothing. */
export function startDailyBackups(options: DailyBackupOptions): DailyBackups {
  const { storePath, folder, secret, clock, log } = options;
  // Another bot's files are not ours to delete, nor are those of a store that has been lost.
  const storeId = storeIdOf(secret);
  const stopping = new AbortController();
  const status = { newestAt: 0, failures: 0 };
  const dayOf = (time: number) => Math.floor(time / DAY);
  let doneDay: number | undefined;
  let failedAt = Number.NEGATIVE_INFINITY;
  let running: Promise<void> | undefined;

  async function backUp(now: number): Promise<void> {
    const ours = (await backupFiles(folder)).filter((file) => file.storeId === storeId);
    for (const { path, partial, occasion, takenAt } of ours) {
      const expired = occasion === "upgrade" && now - takenAt >= UPGRADE_KEPT_DAYS * DAY;
      if (partial || expired) await rm(path, { force: true });
    }
    const dailies = ours.filter((file) => file.occasion === "daily" && !file.partial);
    // One dated in the future, by a clock that was wrong, must not take the place of a real one.
    const whole = dailies.filter((file) => dayOf(file.takenAt) <= dayOf(now));
    const earlier = whole.filter((file) => dayOf(file.takenAt) < dayOf(now));
    status.newestAt = whole[0]?.takenAt ?? 0;

    if (earlier.length === whole.length) {
      const file = backupPath(folder, storeId, now, "daily");
      const counts = { records: 0, entries: 0 };
      const items = paced(readSqlite(storePath), stopping.signal);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeNewFile(file, encodeBackup(items, counts));
      status.newestAt = now;
      log.info({ file, ...counts }, "Wrote the daily backup");
    }
    for (const { path } of earlier.slice(KEPT - 1)) await rm(path, { force: true });
    doneDay = dayOf(now);
  }

  function report(err: unknown): void {
    if (stopping.signal.aborted) return;
    failedAt = clock.now();
    status.failures += 1;
    log.error({ err, folder }, "The daily backup failed, and will be tried again in ten minutes");
  }

  const stopTicking = clock.everySecond(async () => {
    const now = clock.now();
    if (running || dayOf(now) === doneDay || Math.abs(now - failedAt) < RETRY_AFTER) return;
    running = backUp(now)
      .catch(report)
      .finally(() => {
        running = undefined;
      });
  });
  return {
    status,
    idle: async () => running,
    async stop() {
      stopTicking();
      stopping.abort();
      await running;
    },
  };
}
