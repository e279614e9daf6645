import { rivalOf, SIDES, type Side } from "../rules/move.ts";
import { type Duel, ended } from "./match.ts";

const MINUTE = 60_000;

/** A player who threw, accepted or pressed Ready this shortly before their clock began is present. */
const PRESENT_FOR = 2 * MINUTE;

/** The least that a player has to answer a call. */
const ANSWER_A_CALL = 5 * MINUTE;

/** How long a call may go undelivered. */
const KEEP_CALLING = 60 * MINUTE;

/** As long as the longest clock. An outage further back has left the players time enough. */
const FAIR_CHANCE = 10 * MINUTE;

/** Whether the player who has not thrown will lose when time is up. */
export function clockRuns({ pending, rounds, timing }: Duel): boolean {
  return pending !== null && (timing.inFirstRound || rounds !== "");
}

/** Those who have something to lose when time is up. Even an idle pairing puts somebody out. */
function atRisk(duel: Duel): readonly Side[] {
  if (duel.pending) return clockRuns(duel) ? [rivalOf(duel.pending.side)] : [];
  return duel.timing.inFirstRound ? SIDES : [];
}

function absent(duel: Duel): Side[] {
  return atRisk(duel).filter((side) => duel.activeAt - duel.seenAt[side] > PRESENT_FOR);
}

const isCalled = ({ call }: Duel, side: Side) => call?.sides.includes(side) ?? false;

/** Begins the clock, and calls whoever is at risk and not present. A call that they have not answered stands. */
export function startClock<D extends Duel>(duel: D, now: number): D {
  const started = { ...duel, activeAt: now };
  const missing = absent(started);
  const standing =
    duel.call?.sides.filter((side) => duel.seenAt[side] < (duel.call?.owedAt ?? 0)) ?? [];
  if (missing.length === 0) return { ...started, call: null };
  const call = missing.every((side) => standing.includes(side))
    ? duel.call && { ...duel.call, sides: missing }
    : { sides: missing, owedAt: now, deliveredAt: null };
  return { ...started, call };
}

/** When time would be up, if the call were delivered at this moment. */
export function deadlineIfCalled(duel: Duel, deliveredAt: number): number {
  return Math.max(uncalledDeadline(duel), deliveredAt + Math.max(duel.timing.reply, ANSWER_A_CALL));
}

function uncalledDeadline(duel: Duel): number {
  return duel.activeAt + (clockRuns(duel) ? duel.timing.reply : duel.timing.idle);
}

export const awaitsCall = ({ call }: Duel) => call !== null && call.deliveredAt === null;

export function timeRunsOutAt(duel: Duel): number {
  const { call, activeAt } = duel;
  if (!call) return uncalledDeadline(duel);
  return call.deliveredAt === null
    ? activeAt + KEEP_CALLING
    : deadlineIfCalled(duel, call.deliveredAt);
}

/**
 * What a duel comes to when its time is up. `steadySince` is when the last outage ended, or null if
 * one is going on. Nobody loses who was neither present nor called, or whose clock saw an outage.
 */
export function timeUp<D extends Duel>(duel: D, now: number, steadySince: number | null): D {
  if (steadySince === null) return ended(duel, "interrupted", null, now);
  const began = Math.max(duel.activeAt, duel.call?.deliveredAt ?? 0);
  const unwarned = absent(duel).some((side) => !isCalled(duel, side));
  if (unwarned || steadySince > Math.max(began, now - FAIR_CHANCE)) {
    return startClock(awaitsCall(duel) ? duel : { ...duel, call: null }, now);
  }
  if (awaitsCall(duel)) return ended(duel, "interrupted", null, now);
  return duel.pending && clockRuns(duel)
    ? ended(duel, "time", duel.pending.side, now)
    : ended(duel, "lapsed", null, now);
}
