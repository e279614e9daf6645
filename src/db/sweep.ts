import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { MINUTE } from "../runtime/clock.ts";
import type { Alarm } from "./alarm.ts";
import type { Database } from "./database.ts";
import { DEADLINES, type Due, readDue } from "./deadline.ts";
import type { Notice } from "./transaction.ts";

const PAGE = 100;

/** A backlog is worked off over several sweeps, so that clicks keep their share of the store. */
const MOST_PER_SWEEP = 2000;

export interface SweepHost {
  readonly alarms: readonly Alarm[];
  /** Since when this process has had Discord for a server's shard; null while it has not. */
  connectedSince(guildId: string | null): number | null;
  /** Asks Discord itself, since a dead connection can look alive for over a minute. */
  reachable(): Promise<boolean>;
  announce(notices: readonly Notice[]): void;
  failed(due: Due, error: unknown): void;
}

/** Deals with the deadlines that have passed. One bad record does not hold up the others. */
export async function sweep(db: Database, host: SweepHost): Promise<void> {
  const max = db.clock.now();
  let probe: Promise<boolean> | undefined;
  const once = { ...host, reachable: () => (probe ??= host.reachable()) };
  let offset = 0;
  for (let fired = 0; fired < MOST_PER_SWEEP; ) {
    const page = await db.read((tx) => tx.range(DEADLINES, { max, offset, limit: PAGE }));
    const outcomes = await Promise.all(page.map(({ member }) => fire(db, readDue(member), once)));
    if (page.length < PAGE) return;
    const done = outcomes.filter(Boolean).length;
    fired += done;
    offset += PAGE - done;
  }
}

async function fire(db: Database, due: Due, host: SweepHost): Promise<boolean> {
  const alarm = host.alarms.find(({ table }) => table === due.table);
  const connectedSince = due.clockIn === undefined ? 0 : host.connectedSince(due.clockIn);
  if (!alarm || connectedSince === null) return false;
  if (due.clockIn !== undefined && !(await host.reachable())) {
    db.noteOutage();
    return false;
  }
  try {
    const steadySince = () => Math.max(connectedSince, db.lastOutage);
    host.announce((await db.transact((tx) => alarm.ring(tx, due.id, steadySince()))).notices);
    return true;
  } catch (error) {
    host.failed(due, error);
    return false;
  }
}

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
