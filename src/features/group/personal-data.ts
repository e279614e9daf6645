import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { type Group, groups } from "./group.ts";

/** Built field by field, so that no pending throw or seed can slip in. */
export async function exportGroups(tx: Transaction, { player }: Session): Promise<object> {
  const describe = ({
    id,
    guildId,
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
      server: guildId,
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
function amend(tx: Transaction, group: Group): void {
  if (group.ended) tx.put(groups, group.id, group);
  else revise(tx, groups, group);
}

/** The stakes go too, as they might name someone. */
export async function leaveGroup(tx: Transaction, id: string, player: string): Promise<void> {
  const group = await tx.getIfSound(groups, id);
  if (!group) return;
  const at = group.players.indexOf(player);
  const left = {
    ...group,
    stakes: null,
    host: group.host === player ? DELETED_PLAYER : group.host,
  };
  // Before the first reveal they can simply leave. After it, the others' places count on them.
  const [keys, hands] = group.order ? [[DELETED_PLAYER], [null]] : [[], []];
  const rest =
    at < 0
      ? left
      : {
          ...left,
          players: group.players.toSpliced(at, 1, ...keys),
          hands: group.hands.toSpliced(at, 1, ...hands),
        };
  amend(tx, rest);
}

/** A barred author's words come down, and Again does not repeat them. The others play on. */
export async function withdrawStakes(
  tx: Transaction,
  { player }: Session,
  guildId: string,
): Promise<void> {
  for (const group of await recordsOf(tx, groups, player)) {
    const theirs = group.stakes?.author === player && group.guildId === guildId;
    if (theirs) amend(tx, { ...group, stakes: null });
  }
}
