import type { Transaction } from "../../db/transaction.ts";
import { type Judge, timeUp } from "../../game/wait.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { knownDowntime } from "./downtime.ts";
import type { Calling, Waiting } from "./waiting.ts";

// After an outage a click can come before the first alarm, and must not revive a game that has ended.

/** A bot that is up rings an alarm sooner than this, even under `attach`. */
const LATE = MINUTE;

export interface Overdue {
  readonly waiting: Waiting;
  readonly id: string;
}

function isOverdue({ screen }: Waiting, record: Calling, now: number): boolean {
  const deadline = screen.table.deadline?.(record);
  return deadline?.clockIn !== undefined && now >= deadline.at + LATE;
}

/** Among the games that a handler has read, so that looking costs the store nothing. */
export function overdueIn(tx: Transaction, waits: readonly Waiting[]): Overdue[] {
  const overdue: Overdue[] = [];
  for (const waiting of waits) {
    for (const record of tx.found(waiting.screen.table))
      if (isOverdue(waiting, record, tx.now)) overdue.push({ waiting, id: record.id });
  }
  return overdue;
}

/** Rings its alarm as if an outage had just ended, by which nobody can lose. Says if that ended it. */
async function ring(tx: Transaction, { waiting, id }: Overdue): Promise<boolean> {
  const record = await tx.get(waiting.screen.table, id);
  if (!record || !isOverdue(waiting, record, tx.now)) return false;
  const downtime = await knownDowntime(tx, waiting.venue(record).guildId, tx.now);
  const evidence = { steadySince: tx.now, boardGone: false, boardInDoubtAt: 0, downtime };
  let interrupted = false;
  const judge: Judge = (wait, awaited = []) => {
    const outcome = timeUp(wait, awaited, tx.now, evidence);
    interrupted ||= outcome.kind === "interrupted";
    return outcome;
  };
  await waiting.ring(tx, record, judge, tx.now);
  return interrupted;
}

/**
 * Forgets the transaction's writes, and ends the games that an outage has ended. The rest are left
 * to the scheduler, which has the evidence to judge them.
 */
export async function startOver(tx: Transaction, overdue: readonly Overdue[]): Promise<void> {
  const ended: Overdue[] = [];
  for (const game of overdue) {
    tx.rollBack();
    if (await ring(tx, game)) ended.push(game);
  }
  tx.rollBack();
  for (const game of ended) await ring(tx, game);
}
