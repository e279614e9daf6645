import { rivalOf, SIDES, type Side } from "../rules/move.ts";
import { absent, awaitsCall, beginWait, deadlineOf, patientWait } from "../wait.ts";
import { counts, type Duel } from "./match.ts";

// Whose turn it is in a slow duel, and when they are called.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Each visit meets so many sealed throws and leaves as many, as serve changes in tennis. */
export const SLOW_LEAD = 5;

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

export const isCalled = ({ wait }: Duel) => wait.patientSince !== undefined;

const awaySides = ({ seenAt }: Duel, now: number) =>
  SIDES.filter((seat) => absent([{ seat, seenAt: seenAt[seat] }], now).length > 0);

export function callTurn<D extends Duel>(duel: D, now: number): D {
  return { ...duel, wait: patientWait(now, TURN, [turnOf(duel)], duel.wait), reminder: null };
}

/** After a throw. `wasLevel` is whether nothing was sealed before it. */
export function withTurn<D extends Duel>(duel: D, now: number, wasLevel: boolean): D {
  const [turn, { pending, wait }] = [turnOf(duel), duel];
  if (pending && isCalled(duel) && wait.call?.to.includes(turn)) {
    // They were called to a duel that would only lapse. Now that they can lose it, they have all their time.
    return wasLevel ? { ...duel, wait: { ...callTurn(duel, now).wait, call: wait.call } } : duel;
  }
  if (pending?.moves.length === duel.lead && awaySides(duel, now).includes(turn))
    return callTurn(duel, now);
  return { ...duel, wait: beginWait(now, VISIT_ENDS), reminder: null };
}

/** As it will be if nobody throws again. */
export const turnEndsAt = (duel: Duel) => deadlineOf(duel.wait) + (isCalled(duel) ? 0 : TURN);

/** Infinity unless one is still to come. Only someone who stands to lose is reminded. */
export function remindsAt(duel: Duel): number {
  const { pending, reminder, wait } = duel;
  return pending && !reminder && isCalled(duel) && !awaitsCall(wait)
    ? deadlineOf(wait) - REMINDER
    : Infinity;
}

export function reminded<D extends Duel>(duel: D, now: number): D {
  return { ...duel, reminder: patientWait(now, REMINDER, [turnOf(duel)], duel.wait) };
}

/** Calls whoever was not there to see how it ended. Nobody is pinged for a duel that came to nothing. */
export function withResultCall<D extends Duel>(duel: D, now: number): D {
  const { result } = duel;
  const away = result && counts(result) ? awaySides(duel, now) : [];
  const seats = away.filter((side) => side !== result?.quitter);
  return { ...duel, wait: patientWait(now, TURN, seats, duel.wait), reminder: null };
}
