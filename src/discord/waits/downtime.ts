import { z } from "zod";
import { alarm, type SteadySince } from "../../db/alarm.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Span } from "../../game/wait.ts";
import { MINUTE } from "../../runtime/clock.ts";

// A bot that starts knows when its outage ended, but not when it began. A wait of days needs both, so
// from the first such wait on, the bot notes every few minutes that it is still there.

const PULSE = 10 * MINUTE;
const MOST_SPANS = 100;
const ID = "bot";

interface Downtime {
  readonly seenAt: number;
  readonly spans: readonly Span[];
}

export const downtime: Table<Downtime> = {
  name: "downtime",
  schema: z.object({
    seenAt: z.number(),
    spans: z.array(z.object({ from: z.number(), to: z.number() })),
  }),
  deadline: ({ seenAt }) => ({ at: seenAt + PULSE, clockIn: null }),
};

/** With the outage that has just ended, if it took a pulse with it. */
function spansOf({ seenAt, spans }: Downtime, steadySince: SteadySince): readonly Span[] {
  return steadySince !== null && steadySince > seenAt + PULSE
    ? [...spans, { from: seenAt, to: steadySince }].slice(-MOST_SPANS)
    : spans;
}

export const pulseAlarm = alarm(downtime, (tx, known, id, steadySince) => {
  if (steadySince !== null)
    tx.put(downtime, id, { seenAt: tx.now, spans: spansOf(known, steadySince) });
});

export async function watchDowntime(tx: Transaction): Promise<void> {
  if (!(await tx.get(downtime, ID))) tx.put(downtime, ID, { seenAt: tx.now, spans: [] });
}

export async function knownDowntime(tx: Transaction, steadySince: SteadySince) {
  const known = await tx.getIfSound(downtime, ID);
  return known ? spansOf(known, steadySince) : [];
}
