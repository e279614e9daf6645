import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { outageSince, steadyIn } from "../../discord/messages/outages.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { allTied, GROUP_SIZE, reveal, stillTied } from "../../game/group/order.ts";
import { roll } from "../../game/opponents/dice.ts";
import type { Move } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { HOUR, SECOND } from "../../runtime/clock.ts";
import { newId, newSecret } from "../../runtime/ids.ts";
import { enrol } from "../players/session.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import {
  awaited,
  type Group,
  groups,
  hasQuorum,
  isOutOfReach,
  isStranded,
  liveGroupsIn,
} from "./group.ts";
import { refuse } from "./texts/index.ts";

export async function openGroup(
  tx: Transaction,
  visit: Visit,
  stakes: Group["stakes"],
): Promise<Group> {
  const { guildId, channelId } = visit;
  const group: Group = {
    id: newId(),
    guildId,
    channelId,
    host: (await enrol(tx, visit)).player,
    stakes,
    clock: (await serverOf(tx, homeOf(visit))).clock * SECOND,
    seed: newSecret(),
    players: [],
    hands: [],
    excluded: [],
    round: 1,
    order: null,
    activeAt: tx.now,
    startedAt: tx.now,
    ended: null,
    next: null,
    ...NOT_SHOWN,
  };
  tx.put(groups, group.id, group);
  return group;
}

/** The newest live group in this channel that the player hosts or has joined. */
export async function liveGroupOf(tx: Transaction, channelId: string, player: string) {
  const entries = await tx.range(liveGroupsIn(channelId), { descending: true, limit: 25 });
  const live = await Promise.all(entries.map(({ member }) => tx.getIfSound(groups, member)));
  return live.find((group) => group && (group.host === player || group.players.includes(player)));
}

export function revealRound(tx: Transaction, group: Group): Group {
  const { seed, players: joined, hands, excluded, round } = group;
  const lot = (player: number) => roll(seed, `${round} ${player}`);
  const order = reveal(group.order ?? allTied(joined.length), round, hands, lot, excluded);
  const over = stillTied(order).length === 0;
  return revise(tx, groups, {
    ...group,
    order,
    hands: joined.map(() => null),
    excluded: [],
    round: over ? round : round + 1,
    activeAt: tx.now,
    ended: over ? { at: tx.now, why: "settled" } : null,
  });
}

/** Saves a live group. A round after the first is revealed once it has nobody to wait for. */
export const advance = (tx: Transaction, group: Group): Group =>
  group.order && awaited(group).length === 0 ? revealRound(tx, group) : revise(tx, groups, group);

/** A first throw joins. */
export function throwInGroup(
  tx: Transaction,
  t: Catalogue,
  group: Group,
  player: string,
  move: Move,
): Group | Refusal {
  const { players: joined, hands, order } = group;
  const at = joined.indexOf(player);
  const thrown = hands[at];
  if (thrown) return refuse("already-thrown", t.game.thrown[thrown]);
  if (!order) {
    if (joined.length >= GROUP_SIZE.max) return refuse("full", GROUP_SIZE.max);
    return revise(tx, groups, {
      ...group,
      players: [...joined, player],
      hands: [...hands, move],
      activeAt: tx.now,
    });
  }
  if (at < 0) return refuse("too-late");
  if (!stillTied(order).includes(at)) return refuse("settled");
  return advance(tx, { ...group, hands: hands.with(at, move) });
}

export function restartClock(tx: Transaction, group: Group): Group {
  const startedAt = hasQuorum(group) ? group.startedAt : tx.now;
  return revise(tx, groups, { ...group, activeAt: tx.now, startedAt });
}

/** Ends it with no result. The hands that were not revealed never are. */
export const callOff = (tx: Transaction, group: Group, why: "lapsed" | "cancelled"): Group =>
  revise(tx, groups, { ...group, hands: [], ended: { at: tx.now, why } });

export const groupAlarm = alarm(groups, async (tx, group, id, steadySince) => {
  if (group.ended) return tx.put(groups, id, undefined);
  const lapse = () => callOff(tx, group, "lapsed");
  if (steadySince === null || isStranded(group)) return lapse();
  // The new clock ends out of reach too, so this strands it, and happens once.
  if (isOutOfReach(group, tx.now)) return restartClock(tx, group);
  const began = group.order || hasQuorum(group) ? group.activeAt : group.startedAt;
  const unshown = await outageSince(tx, id, began);
  // A restart is one more edit to fail, so that cannot go on for ever.
  if (unshown && tx.now - unshown.from > HOUR) return lapse();
  if (unshown || (await steadyIn(tx, steadySince, [group.channelId])) > began)
    return restartClock(tx, group);
  return hasQuorum(group) ? revealRound(tx, group) : lapse();
});
