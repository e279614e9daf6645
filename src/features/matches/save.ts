import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/notice.ts";
import { afterThrow, canThrow, currentRound, ended, resigned } from "../../game/match/match.ts";
import { sawOutage, timedOut } from "../../game/match/timing.ts";
import type { Move } from "../../game/rules/move.ts";
import { enrol, saveSession } from "../players/session.ts";
import { recordResult } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";
import type { Seat } from "./seat.ts";

/** Returns the match unchanged if the round is over or this side has already thrown. */
export async function makeThrow(
  tx: Transaction,
  { match, side }: Seat,
  move: Move,
  round: number,
): Promise<MatchRecord> {
  if (!canThrow(match, side) || round !== currentRound(match)) return match;
  return saveMatch(tx, afterThrow(match, side, move, tx.now));
}

/** A command names no round, so it is its id that tells a replay: Discord's ids grow with time. */
export async function throwByCommand(
  tx: Transaction,
  visit: Visit,
  seat: Seat,
  move: Move,
): Promise<MatchRecord> {
  const session = await enrol(tx, visit);
  if (BigInt(visit.interactionId) <= BigInt(session.lastMove)) return seat.match;
  saveSession(tx, { ...session, lastMove: visit.interactionId });
  return makeThrow(tx, seat, move, currentRound(seat.match));
}

export function resign(tx: Transaction, { match, side }: Seat): Promise<MatchRecord> {
  return saveMatch(tx, resigned(match, side, tx.now));
}

/** Only this ends a duel on time, so a throw counts for as long as it has not committed. */
export const matchAlarm = alarm(matches, (tx, match, id, steadySince) => {
  if (match.result) return tx.put(matches, id, undefined);
  if (match.kind === "solo") return saveMatch(tx, ended(match, "lapsed", null, tx.now));
  const unfair = sawOutage(match, tx.now, steadySince);
  return saveMatch(tx, unfair ? { ...match, activeAt: tx.now } : timedOut(match, tx.now));
});

/** Every change to a live match comes through here, and so every way of ending one does. */
export async function saveMatch(tx: Transaction, changed: MatchRecord): Promise<MatchRecord> {
  const match = revise(tx, matches, changed);
  if (!match.result) return match;
  await recordResult(tx, match, match.result);
  for (const listener of tx.hooks(matchEnded)) await listener(tx, match, match.result);
  // A listener may have left data on it.
  return (await tx.get(matches, match.id)) ?? match;
}
