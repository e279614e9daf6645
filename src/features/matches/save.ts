import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { outageSince, steadyIn } from "../../discord/messages/outages.ts";
import type { Context } from "../../discord/reply.ts";
import { ended, resigned } from "../../game/match/match.ts";
import { afterThrow } from "../../game/match/throw.ts";
import { timeUp } from "../../game/match/timing.ts";
import { eachSide, type Move } from "../../game/rules/move.ts";
import { oweCall, type ThrownBy } from "./calls.ts";
import { recordResult } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type DuelRecord, type MatchRecord, matches } from "./match.ts";
import type { Seat } from "./seat.ts";

/** For the round being played, by a side that can throw. */
export function makeThrow({ tx, interaction }: Context, { match, side }: Seat, move: Move) {
  const { token, channelId } = interaction;
  return saveMatch(tx, afterThrow(match, side, move, tx.now), {
    token,
    tokenAt: tx.now,
    channelId,
  });
}

export function resign(tx: Transaction, { match, side }: Seat): Promise<MatchRecord> {
  return saveMatch(tx, resigned(match, side, tx.now));
}

/** Only this ends a duel on time, so a throw counts for as long as it has not committed. */
export const matchAlarm = alarm(matches, async (tx, match, id, steadySince) => {
  if (match.result) return tx.put(matches, id, undefined);
  if (match.kind === "solo") return saveMatch(tx, ended(match, "lapsed", null, tx.now));
  const places = [match.venue, ...match.copies].map(({ channelId }) => channelId);
  const steady = steadySince === null ? null : await steadyIn(tx, steadySince, places);
  return saveMatch(tx, timeUp(await asShown(tx, match), tx.now, steady));
});

/** A player whose board is gone, or could not be kept true, was not present to their clock. */
async function asShown(tx: Transaction, duel: DuelRecord): Promise<DuelRecord> {
  const stale = await outageSince(tx, duel.id, duel.activeAt);
  const seenAt = eachSide((side) => (stale || !copyFor(duel, side) ? 0 : duel.seenAt[side]));
  return { ...duel, seenAt };
}

/** Every change to a live match comes through here, and so every way of ending one does. */
export async function saveMatch(
  tx: Transaction,
  changed: MatchRecord,
  thrownBy: ThrownBy | null = null,
): Promise<MatchRecord> {
  const match = revise(tx, matches, changed);
  if (match.kind !== "solo") oweCall(tx, match, thrownBy);
  if (!match.result) return match;
  await recordResult(tx, match, match.result);
  for (const listener of tx.hooks(matchEnded)) await listener(tx, match, match.result);
  // A listener may have left data on it.
  return (await tx.get(matches, match.id)) ?? match;
}
