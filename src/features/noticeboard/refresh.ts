import { hash } from "node:crypto";
import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Delivery } from "../../discord/api.ts";
import { isForbidden, job, nonceOf } from "../../discord/messages/jobs.ts";
import { DAY, MINUTE, SECOND } from "../../runtime/clock.ts";
import { noticeboardMessage } from "./embed.ts";
import { type Noticeboard, noticeboardChannel, noticeboards, places } from "./noticeboard.ts";

/** Servers share their midnight, so each waits a while of its own. A season that ends then has ended by the least. */
const STAGGER = { least: 10 * SECOND, spread: 2 * MINUTE };

const staggerOf = (guildId: string) =>
  STAGGER.least + (hash("sha256", guildId, "buffer").readUInt32BE() % STAGGER.spread);

export const handleOf = (channelId: string, messageId: string) => ({
  channelId,
  messageId,
  token: null,
  tokenAt: 0,
  reachable: true,
});

export async function takeDown(tx: Transaction, guildId: string): Promise<void> {
  if (await noticeboardChannel(tx, guildId)) await places.amend(tx, guildId, { channelId: null });
  if (await tx.get(noticeboards, guildId)) tx.put(noticeboards, guildId, undefined);
}

/** Undefined if it has been taken down, or another has been put up. */
async function current(tx: Transaction, guildId: string, id: string) {
  const board = await tx.get(noticeboards, guildId);
  return board?.id === id && board.refreshedAt === null ? board : undefined;
}

/** `shows` is what was sent, to the board as it was `before`. */
function afterDelivery(
  before: Noticeboard,
  delivery: Delivery,
  shows: string,
): Partial<Noticeboard> {
  if (delivery.outcome !== "sent") {
    const refused = delivery.outcome !== "failed";
    return { shows: null, stale: true, failures: before.failures + 1, refused };
  }
  const sent = { messageId: before.messageId ?? delivery.messageId, failures: 0, refused: false };
  // Discord answers a repeated post with the first, which may have said something else.
  const repeated = before.messageId === null && (before.stale || before.failures > 0);
  return repeated ? { ...sent, shows: null, stale: true } : { ...sent, shows };
}

/** It leaves a failure to the board's own deadline, since the outbox would try again within the minute. */
export const refresh = job(
  "noticeboard",
  z.object({ guildId: z.string(), id: z.string() }),
  async ({ guildId, id }, { read, api }) => {
    const wanted = await read(async (tx) => {
      const board = await current(tx, guildId, id);
      const channelId = await noticeboardChannel(tx, guildId);
      return board && channelId && { board, channelId, ...(await noticeboardMessage(tx, guildId)) };
    });
    if (!wanted) return {};
    const { board: before, channelId, message, until } = wanted;
    const shows = hash("sha256", JSON.stringify(message), "base64url");
    const send = () =>
      before.messageId === null
        ? api.post(channelId, message, nonceOf(id))
        : api.edit(handleOf(channelId, before.messageId), message);
    const delivery = shows === before.shows ? null : await send();

    async function settle(tx: Transaction) {
      const board = await current(tx, guildId, id);
      if (!board) return;
      if (delivery?.outcome === "gone" && !isForbidden(delivery)) return takeDown(tx, guildId);
      tx.put(noticeboards, guildId, {
        ...board,
        ...(delivery && afterDelivery(before, delivery, shows)),
        refreshedAt: tx.now,
        // Daily at least, for what no record says: an idle player, or a host's new options.
        goodUntil: Math.min(until, tx.now + DAY) + staggerOf(guildId),
      });
    }
    return { settle };
  },
);

/** The job reads only after this has committed, so a change is either seen by it or marks the board again. */
export function oweRefresh(tx: Transaction, board: Noticeboard, channelId: string): void {
  const { guildId, id } = board;
  tx.put(noticeboards, guildId, { ...board, stale: false, refreshedAt: null });
  refresh.owe(tx, channelId, { guildId, id });
}

export const refreshAlarm = alarm(noticeboards, async (tx, board, guildId) => {
  const channelId = await noticeboardChannel(tx, guildId);
  return channelId ? oweRefresh(tx, board, channelId) : takeDown(tx, guildId);
});
