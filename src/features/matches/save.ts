import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { steadyIn } from "../../discord/messages/outages.ts";
import type { Context } from "../../discord/reply.ts";
import { ended, resigned } from "../../game/match/match.ts";
import { afterThrow } from "../../game/match/throw.ts";
import { timeUp } from "../../game/match/timing.ts";
import type { Move } from "../../game/rules/move.ts";
import { oweCall, type ThrownBy } from "./calls.ts";
import { recordResult } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";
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
  const places = [id, match.venue.channelId, ...match.copies.map(({ channelId }) => channelId)];
  const steady = steadySince === null ? null : await steadyIn(tx, steadySince, places);
  return saveMatch(tx, timeUp(match, tx.now, steady));
});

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
