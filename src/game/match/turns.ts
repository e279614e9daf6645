import { rivalOf, SIDES, type Side } from "../rules/move.ts";
import { absent, awaitsCall, beginWait, deadlineOf, isLong, longWait } from "../wait.ts";
import { type Duel, type Result, SLOW_LEAD } from "./match.ts";

// Whose turn it is in a slow duel, and when they are called.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** From the last throw to the call, so that a visit makes one ping and not five. */
const VISIT_ENDS = 2 * MINUTE;

const TURN = 2 * DAY;

/** Before the deadline. */
const REMINDER = DAY;

/** Whoever is behind, or else whoever did not throw last. */
export function turnOf({ pending, seenRounds, seenAt }: Duel): Side {
  if (pending) return rivalOf(pending.side);
  return (seenRounds[0] - seenRounds[1] || seenAt[0] - seenAt[1]) > 0 ? 1 : 0;
}

/** In an assigned duel, where only a throw counts as being seen. */
export const hasThrown = ({ rounds, pending, seenAt }: Duel, side: Side) =>
  rounds !== "" || pending?.side === side || seenAt[side] > 0;

/** It is the turn of both until one of them has been seen. */
export const sidesToThrow = (duel: Duel): readonly Side[] =>
  SIDES.some((side) => hasThrown(duel, side)) ? [turnOf(duel)] : SIDES;

export const isCalled = ({ wait }: Duel) => isLong(wait);

export function callTurn<D extends Duel>(duel: D, now: number): D {
  return { ...duel, wait: longWait(now, TURN, sidesToThrow(duel), duel.wait), reminder: null };
}

/** After a throw. A call stands until the turn passes. */
export function withTurn<D extends Duel>(duel: D, now: number): D {
  const [seat, { pending, wait, seenAt }] = [turnOf(duel), duel];
  if (isCalled(duel) && wait.call?.to.includes(seat))
    return { ...duel, wait: { ...wait, call: { ...wait.call, to: [seat] } } };
  const away = absent([{ seat, seenAt: seenAt[seat] }], now).length > 0;
  if (away && pending?.moves.length === SLOW_LEAD) return callTurn(duel, now);
  return { ...duel, wait: beginWait(now, VISIT_ENDS), reminder: null };
}

/** As it will be if nobody throws again. */
export const turnEndsAt = (duel: Duel) => deadlineOf(duel.wait) + (isCalled(duel) ? 0 : TURN);

/** Infinity unless one is still to come. */
export function remindsAt({ reminder, wait }: Duel): number {
  return !reminder && wait.length > REMINDER && !awaitsCall(wait)
    ? deadlineOf(wait) - REMINDER
    : Infinity;
}

export function reminded<D extends Duel>(duel: D, now: number): D {
  return { ...duel, reminder: longWait(now, REMINDER, sidesToThrow(duel), duel.wait) };
}

/** Whoever did not make the ending, by the last throw or by giving up. */
function toBeTold(duel: Duel, { ending, quitter }: Result): readonly Side[] {
  if (ending === "played") return [turnOf(duel)];
  return quitter === null || ending === "time" ? SIDES : [rivalOf(quitter)];
}

export function withResultCall<D extends Duel>(duel: D, now: number, voidedBy?: Side): D {
  const seats = duel.result ? toBeTold(duel, duel.result).filter((seat) => seat !== voidedBy) : [];
  return { ...duel, wait: longWait(now, TURN, seats, duel.wait), reminder: null };
}
