import { isDeepStrictEqual } from "node:util";
import { serversOf } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { isChangeTo, type Watcher } from "../../db/watchers.ts";
import { servers } from "../servers/server.ts";
import { noticeboardChannel, noticeboards } from "./noticeboard.ts";

/** It writes once between refreshes, so a crowd that finishes duels together contends for nothing. */
export async function markStale(tx: Transaction, guildId: string): Promise<void> {
  const hasOne = (await tx.getIfSound(servers, guildId)) && (await noticeboardChannel(tx, guildId));
  const board = hasOne && (await tx.getIfSound(noticeboards, guildId));
  if (!board || board.stale) return;
  // One that this decision puts up has yet to be drawn.
  const isStored = tx.found(noticeboards).some(({ id }) => id === board.id);
  if (isStored) tx.put(noticeboards, guildId, { ...board, stale: true });
}

/**
 * When the `shown` part of a record changes, so may the noticeboard of each server that the record names.
 * Null is a record that does not show at all.
 */
export function watch<T extends object>(table: Table<T>, shown: (record: T) => unknown): Watcher {
  return (tx, change) => {
    if (!isChangeTo(table, change)) return undefined;
    const { id, before, after } = change;
    if (isDeepStrictEqual(before ? shown(before) : null, after ? shown(after) : null))
      return undefined;
    const named = new Set([...serversOf(table, id, before), ...serversOf(table, id, after)]);
    return Promise.all([...named].map((guildId) => markStale(tx, guildId)));
  };
}
