import type { Transaction } from "../../db/transaction.ts";
import { type Visit, venueOf } from "../../discord/interaction.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import { NO_CALLS, type Waiting } from "../../discord/waits/waiting.ts";
import { allTied, GROUP_SIZE, newTies, reveal, stillTied } from "../../game/group/order.ts";
import { roll } from "../../game/opponents/dice.ts";
import type { Move } from "../../game/rules/move.ts";
import { type Awaited, beginWait } from "../../game/wait.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { newId, newSecret } from "../../runtime/ids.ts";
import { callToThrow } from "../matches/calls.ts";
import { enrol } from "../players/session.ts";
import { reportResult } from "../results/report.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { groupScreen } from "./embed.ts";
import { awaited, type Group, groups, hasQuorum, liveGroupsIn } from "./group.ts";
import { describeResult } from "./result.ts";

/** After the last player joined. */
const REVEALS_AFTER = 2 * MINUTE;
const LAPSES_AFTER = 10 * MINUTE;

export async function openGroup(
  tx: Transaction,
  visit: Visit,
  stakes: Group["stakes"],
): Promise<Group> {
  const group: Group = {
    id: newId(),
    venue: venueOf(visit),
    host: (await enrol(tx, visit)).player,
    stakes,
    clock: (await serverOf(tx, homeOf(visit))).clock * SECOND,
    seed: newSecret(),
    players: [],
    hands: [],
    seenAt: [],
    excluded: [],
    round: 1,
    order: null,
    earlier: [],
    wait: beginWait(tx.now, LAPSES_AFTER),
    startedAt: tx.now,
    ended: null,
    next: null,
    ...NOT_SHOWN,
    ...NO_CALLS,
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

const awaitedIn = (group: Group): Awaited =>
  awaited(group).map((seat) => ({ seat, seenAt: group.seenAt[seat] ?? 0 }));

async function save(tx: Transaction, changed: Group): Promise<Group> {
  const group = revise(tx, groups, changed);
  oweCalls(tx, groupWaiting, group);
  if (group.ended) await reportResult(tx, describeResult(group, group.ended.why));
  return group;
}

export function revealRound(tx: Transaction, group: Group): Promise<Group> {
  const { seed, players: joined, hands, excluded, round } = group;
  const lot = (player: number) => roll(seed, `${round} ${player}`);
  const order = reveal(group.order ?? allTied(joined.length), round, hands, lot, excluded);
  const over = stillTied(order).length === 0;
  const next: Group = {
    ...group,
    order,
    earlier: [...group.earlier, ...newTies(group.order ?? [])],
    hands: joined.map(() => null),
    excluded: [],
    round: over ? round : round + 1,
    ended: over ? { at: tx.now, why: "settled" } : null,
  };
  return save(tx, { ...next, wait: beginWait(tx.now, group.clock, awaitedIn(next), group.wait) });
}

/** Saves a live group. A round after the first is revealed once it has nobody to wait for. */
export const advance = (tx: Transaction, group: Group) =>
  group.order && awaited(group).length === 0 ? revealRound(tx, group) : save(tx, group);

/** A first throw joins. */
export async function throwInGroup(
  tx: Transaction,
  t: Catalogue,
  group: Group,
  player: string,
  move: Move,
): Promise<Group | Refusal> {
  const { players: joined, hands, seenAt, order } = group;
  const at = joined.indexOf(player);
  const thrown = hands[at];
  if (thrown) return refuse("group", "already-thrown", { move: t.game.thrown[thrown] });
  if (!order) {
    if (joined.length >= GROUP_SIZE.max) return refuse("group", "full", { most: GROUP_SIZE.max });
    const next = {
      ...group,
      players: [...joined, player],
      hands: [...hands, move],
      seenAt: [...seenAt, tx.now],
    };
    return save(tx, hasQuorum(next) ? { ...next, wait: beginWait(tx.now, REVEALS_AFTER) } : next);
  }
  if (at < 0) return refuse("group", "too-late");
  if (!stillTied(order).includes(at)) return refuse("group", "settled");
  return advance(tx, { ...group, hands: hands.with(at, move), seenAt: seenAt.with(at, tx.now) });
}

/** Ends it with no result. The hands that were not revealed never are. */
export const callOff = (tx: Transaction, group: Group, why: "lapsed" | "cancelled") =>
  save(tx, { ...group, hands: [], ended: { at: tx.now, why } });

export const groupWaiting: Waiting<Group> = {
  screen: groupScreen,
  waits: ({ ended, wait }) => new Map(ended ? [] : [["", wait]]),
  withWait: (group, _, wait) => ({ ...group, wait }),
  venue: ({ venue }) => venue,
  boards: (group) =>
    group.order && !group.ended ? [{ side: null, copy: copyFor(group, null) }] : [],
  compose(tx, group, _, deadline) {
    const called = awaited(group).filter((seat) => group.wait.call?.to.includes(seat));
    return callToThrow(
      tx,
      group.venue,
      called.map((seat) => group.players[seat]),
      deadline,
    );
  },
  showsDeadline: () => true,
  async ring(tx, group, judge) {
    if (group.ended) return tx.put(groups, group.id, undefined);
    const outcome = judge(group.wait, awaitedIn(group));
    if (outcome.kind === "again") return save(tx, { ...group, wait: outcome.wait });
    const decided = outcome.kind === "expired" && hasQuorum(group);
    return decided ? revealRound(tx, group) : callOff(tx, group, "lapsed");
  },
};
