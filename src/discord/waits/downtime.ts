import { calculateShardId } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { SteadySince } from "../../db/alarm.ts";
import type { Database } from "../../db/database.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Span } from "../../game/wait.ts";
import { MINUTE } from "../../runtime/clock.ts";
import type { Connection } from "../connection.ts";

// A shard that comes back knows when its outage ended, but not when it began. A wait of days needs
// both, so from the first such wait on, each process notes every few minutes which shards it hears.

const PULSE = 10 * MINUTE;
const MOST_SPANS = 100;
const ID = "bot";

/** Under another `count` it has other servers, and so is another shard. */
const shardSchema = z.object({
  id: z.int(),
  count: z.int(),
  seenAt: z.number(),
  /** Its outages, each from the pulse before. The first is the time before it was first heard. */
  spans: z.array(z.object({ from: z.number(), to: z.number() })),
});

type Shard = z.infer<typeof shardSchema>;

export const downtime: Table<{ readonly shards: readonly Shard[] }> = {
  name: "downtime",
  schema: z.object({ shards: z.array(shardSchema) }),
  upgrades: [upgrade(z.looseObject({}), (old) => ({ shards: [{ ...old, id: 0, count: 1 }] }))],
  indexVersion: 2,
};

export async function watchDowntime(tx: Transaction): Promise<void> {
  if (!(await tx.get(downtime, ID))) tx.put(downtime, ID, { shards: [] });
}

const overlap = (some: readonly Span[], others: readonly Span[]) =>
  some
    .flatMap((one) =>
      others.map(({ from, to }) => ({ from: Math.max(one.from, from), to: Math.min(one.to, to) })),
    )
    .filter(({ from, to }) => from < to);

/** When no shard that has had this server is known to have been up. */
export async function knownDowntime(
  tx: Transaction,
  guildId: string | null,
  steadySince: SteadySince,
): Promise<readonly Span[]> {
  const known = await tx.getIfSound(downtime, ID);
  if (!known) return [];
  return known.shards
    .filter(({ id, count }) => calculateShardId(guildId ?? "0", count) === id)
    .map(({ spans, seenAt }) => [...spans, { from: seenAt, to: tx.now }])
    .reduce(overlap, [{ from: 0, to: steadySince ?? tx.now }]);
}

async function notePulse(tx: Transaction, count: number, heard: ReadonlyMap<number, number>) {
  let shards = (await tx.get(downtime, ID))?.shards ?? [];
  for (const [id, steadySince] of heard) {
    const before = shards.find((each) => each.id === id && each.count === count);
    const { seenAt = 0, spans = [] } = before ?? {};
    const outage = steadySince > seenAt ? [{ from: seenAt, to: steadySince }] : [];
    const shard = { id, count, seenAt: tx.now, spans: [...spans, ...outage].slice(-MOST_SPANS) };
    shards = [...shards.filter((each) => each !== before), shard];
  }
  tx.put(downtime, ID, { shards });
}

/** Discord shares out servers by the bits of their ids above these 22. */
const serverOn = (shard: number) => String(BigInt(shard) << 22n);

/** Notes each shard once a pulse, as soon as it has been heard. Returns a way to stop. */
export function startPulse(db: Database, connection: Connection, log: Logger): () => void {
  let pulseAt = 0;
  let unheard: readonly number[] = [];

  async function beat(): Promise<void> {
    const now = db.clock.now();
    if (Math.abs(now - pulseAt) >= PULSE) {
      pulseAt = now;
      const watched = await db.transact((tx) => tx.getIfSound(downtime, ID));
      unheard = watched ? connection.shards().ids : [];
    }
    const heard = new Map<number, number>();
    await Promise.all(
      unheard.map(async (id) => {
        const since = await connection.heardSince(serverOn(id), pulseAt);
        if (since !== null) heard.set(id, Math.max(since, db.lastStall));
      }),
    );
    unheard = unheard.filter((id) => !heard.has(id));
    if (heard.size > 0) await db.transact((tx) => notePulse(tx, connection.shards().count, heard));
  }

  return db.clock.everySecond(() =>
    beat().catch((err: unknown) => log.warn({ err }, "The bot could not note that it is up")),
  );
}
