import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { MINUTE } from "../runtime/clock.ts";
import type { Database } from "./database.ts";
import { type SweepHost, sweep } from "./sweep.ts";

/** Starts the sweep over deadlines. Returns a way to stop it that waits for the sweep in progress. */
export function startScheduler(
  db: Database,
  host: Omit<SweepHost, "failed">,
  log: Logger,
): () => Promise<void> {
  // What fails once fails every second, and is worth a line a minute.
  const reported = new LRUCache<string, true>({ max: 1000, ttl: MINUTE });
  const report = (err: unknown, what: string) => {
    if (reported.has(what)) return;
    reported.set(what, true);
    log.error({ err, what }, "A deadline could not be met");
  };

  let sweeping = Promise.resolve();
  const stop = db.clock.everySecond((stalled) => {
    if (stalled) db.noteOutage();
    sweeping = sweep(db, {
      ...host,
      failed: ({ table, id }, err) => report(err, `${table}:${id}`),
    }).catch((err: unknown) => report(err, "the index of deadlines"));
    return sweeping;
  });
  return () => {
    stop();
    return sweeping;
  };
}
