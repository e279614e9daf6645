import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { ADVERTISED_LASTS, type Challenge, challenges } from "./challenge.ts";

/** Bounds one transaction. Older ones can still be accepted by their buttons. */
const LONGEST = 25;

const queueSchema = z.object({
  guildId: textOrNull,
  /** Oldest first, with some that have since closed or moved. */
  ids: z.array(z.string()).readonly(),
  joinedAt: z.number(),
});

/**
 * By channel: its challenges that anyone may accept. A record and not an index, so that of two members
 * who ask in the same instant, one runs again and finds the other.
 */
export const queues: Table<Readonly<z.infer<typeof queueSchema>>> = {
  name: "queue",
  schema: queueSchema,
  servers: ({ guildId }) => [guildId],
  deadline: ({ joinedAt }) => ({ at: joinedAt + ADVERTISED_LASTS }),
};

export const isShownIn = ({ copies }: Challenge, channelId: string) =>
  copies.some((copy) => copy.channelId === channelId);

/** The challenges in a channel that anyone may accept, oldest first. */
export async function openIn(tx: Transaction, channelId: string): Promise<Challenge[]> {
  const ids = (await tx.getIfSound(queues, channelId))?.ids ?? [];
  const found = await Promise.all(ids.map((id) => tx.getIfSound(challenges, id)));
  return found.flatMap((each) =>
    each?.status === "open" && isShownIn(each, channelId) ? each : [],
  );
}

export async function joinQueue(tx: Transaction, { guildId, channelId }: Visit, id: string) {
  const waiting = (await openIn(tx, channelId)).map((each) => each.id);
  const ids = [...new Set([...waiting, id])].slice(-LONGEST);
  if (tx.hasRead(queues, channelId)) tx.put(queues, channelId, { guildId, ids, joinedAt: tx.now });
}
