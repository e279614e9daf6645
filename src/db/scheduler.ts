import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { HOUR, MINUTE, SECOND } from "../runtime/clock.ts";
import { Tasks } from "../runtime/tasks.ts";
import type { Alarm, PreparedAlarm } from "./alarm.ts";
import type { Database, Decision } from "./database.ts";
import { DEADLINES, type Due, readDue } from "./deadline.ts";
import type { IndexEntry } from "./store.ts";

/** How often to look for other processes' deadlines. An idle bot asks nothing else of the store. */
const POLL = 10 * SECOND;
const PAGE = 500;

/** A backlog is worked off a few at a time, so that clicks keep their share of the store. */
const AT_ONCE = 25;
const MOST_PER_SWEEP = 5000;

/** With no evidence for this long, an alarm is rung without. */
const BLIND_FOR = HOUR;

export interface SchedulerHost {
  readonly alarms: readonly (Alarm | PreparedAlarm)[];
  readonly log: Logger;
  serves(guildId: string | null): boolean;
  /** Null without evidence, from `after` on, that a click from that server could arrive. */
  heardSince(guildId: string | null, after: number): Promise<number | null>;
  transact(decision: Decision<void>): Promise<void>;
  /** Sees to a table's due records itself, in the background. */
  readonly outbox: { readonly table: string; has(id: string): boolean; send(id: string): void };
}

/** Rings the alarms of the deadlines that have passed. No record, and no probe, holds up another. */
export function startScheduler(db: Database, host: SchedulerHost) {
  const { clock } = db;
  const startedAt = clock.now();
  const limit = pLimit(AT_ONCE);
  const work = new Tasks((err) => report(err, "the index of deadlines"));
  const ringing = new Set<string>();
  const stopping = new AbortController();
  let nextSweep = startedAt;

  const sweepBy = (at: number) => {
    nextSweep = Math.min(nextSweep, at);
  };
  db.on("deadline", sweepBy);

  // What fails once fails every second, and is worth a line a minute.
  const reported = new LRUCache<string, true>({ max: 1000, ttl: MINUTE });
  function report(err: unknown, what: string): void {
    sweepBy(0);
    if (reported.has(what)) return;
    reported.set(what, true);
    host.log.error({ err, what }, "A deadline could not be met");
  }

  async function ring(
    found: Alarm | PreparedAlarm,
    entry: IndexEntry,
    { id, clockIn }: Due,
  ): Promise<void> {
    const heard = clockIn === undefined ? 0 : await host.heardSince(clockIn, entry.score);
    if (heard === null && clock.now() < Math.max(entry.score, startedAt) + BLIND_FOR)
      return sweepBy(0);
    const alarm = "prepare" in found ? await found.prepare(id, stopping.signal) : found;
    const steadySince = () => (heard === null ? null : Math.max(heard, db.lastStall));
    await limit(() =>
      stopping.signal.aborted
        ? undefined
        : host.transact((tx) => alarm.ring(tx, entry, steadySince())),
    );
  }

  function isWaiting({ member }: IndexEntry): boolean {
    const { table, id, clockIn } = readDue(member);
    if (table === host.outbox.table) return !host.outbox.has(id);
    return !ringing.has(member) && (clockIn === undefined || host.serves(clockIn));
  }

  function take(entry: IndexEntry): void {
    const { member } = entry;
    const due = readDue(member);
    if (due.table === host.outbox.table) host.outbox.send(due.id);
    const alarm = host.alarms.find(({ table }) => table === due.table);
    if (!alarm) return;
    ringing.add(member);
    const rung = ring(alarm, entry, due).catch((err: unknown) => report(err, member));
    work.add(rung.finally(() => ringing.delete(member)));
  }

  async function sweep(now: number): Promise<void> {
    nextSweep = now + POLL;
    // All are listed before any is rung, since ringing moves the rest up the index.
    const due: IndexEntry[] = [];
    for (let offset = 0; ; offset += PAGE) {
      const range = { max: now + POLL, offset, limit: PAGE };
      const page = await db.transact((tx) => tx.range(DEADLINES, range));
      const next = page.find(({ score }) => score > now);
      due.push(...page.filter((entry) => entry.score <= now && isWaiting(entry)));
      if (next) sweepBy(next.score);
      if (next || page.length < PAGE) break;
      // A backlog may go on, or shift between pages. Jobs that are left for another process are none.
      if (due.length > 0) sweepBy(0);
      if (due.length >= MOST_PER_SWEEP) break;
    }
    for (const entry of due) take(entry);
  }

  const stopTicking = clock.everySecond(async (stalled) => {
    if (stalled) db.noteStall();
    if (clock.now() >= nextSweep) await work.add(sweep(clock.now()));
  });
  return {
    idle: () => work.idle(),
    stop() {
      stopping.abort();
      stopTicking();
      return work.idle();
    },
  };
}
