import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { advance } from "./actions.ts";
import { type Group, groups } from "./group.ts";

/** Built field by field, so that no pending throw or seed can slip in. */
export async function exportGroups(tx: Transaction, { player }: Session): Promise<object> {
  const describe = ({
    id,
    venue,
    startedAt,
    host,
    stakes: wager,
    players: joined,
    order,
    ended: over,
  }: Group) => {
    const place = order?.flatMap((tie) => tie.players).indexOf(joined.indexOf(player)) ?? -1;
    return {
      id,
      server: venue.guildId,
      started: new Date(startedAt),
      hosted: host === player,
      stakes: wager?.words ?? null,
      players: joined.length,
      place: over?.why === "settled" && place >= 0 ? place + 1 : null,
    };
  };
  return { groups: (await recordsOf(tx, groups, player)).map(describe) };
}

/** A result that has been posted stays as it is. */
async function amend(tx: Transaction, group: Group): Promise<void> {
  if (group.ended) tx.put(groups, group.id, group);
  else await advance(tx, group);
}

/** Before the first reveal a player can simply leave. After it, the others' places count on them. */
function withdrawn(group: Group, player: string): Group {
  const { players: joined, hands, excluded, order } = group;
  const at = joined.indexOf(player);
  if (at < 0) return group;
  const without = <T>(all: readonly T[]) => all.toSpliced(at, 1);
  if (!order)
    return {
      ...group,
      players: without(joined),
      hands: without(hands),
      seenAt: without(group.seenAt),
    };
  if (group.ended) return group;
  return { ...group, hands: hands.with(at, null), excluded: [...new Set([...excluded, at])] };
}

/** Stakes go only with their author, so that nobody else can get out of them by leaving. */
export async function leaveGroup(tx: Transaction, id: string, player: string): Promise<void> {
  const group = await tx.getIfSound(groups, id);
  if (!group) return;
  const left = withdrawn(group, player);
  const unnamed = (key: string) => (key === player ? DELETED_PLAYER : key);
  await amend(tx, {
    ...left,
    stakes: left.stakes?.author === player ? null : left.stakes,
    host: unnamed(left.host),
    players: left.players.map(unnamed),
  });
}

/** A barred member stops playing, their stakes come down, and Again does not repeat them. */
export async function barFromGroups(
  tx: Transaction,
  { player }: Session,
  guildId: string,
): Promise<void> {
  for (const group of await recordsOf(tx, groups, player)) {
    if (group.venue.guildId !== guildId) continue;
    const left = group.ended ? group : withdrawn(group, player);
    if (group.stakes?.author === player) await amend(tx, { ...left, stakes: null });
    else if (left !== group) await amend(tx, left);
  }
}
