import { READY_WITHIN } from "./knockout.ts";

/** Milliseconds before the start. */
export const CHECK_IN_AHEAD = 10 * 60_000;

/** A cup that would begin later than this is called off. */
const MISSED_AFTER = 60 * 60_000;

/** For the alarm to ring. */
const SLACK = 60_000;

export interface CheckIn {
  /** When the entrants were last owed a call. Null until check-in opens. */
  readonly owedAt: number | null;
  /** When that call was delivered. */
  readonly calledAt: number | null;
  readonly present: readonly string[];
}

export const NOT_OPEN: CheckIn = { owedAt: null, calledAt: null, present: [] };

/** A lobby that starts at a set time, with those who have checked in. */
export interface Gathering {
  readonly startsAt: number;
  readonly entrants: readonly string[];
  readonly checkIn: CheckIn;
}

export const absentFrom = ({ entrants, checkIn }: Omit<Gathering, "startsAt">) =>
  entrants.filter((player) => !checkIn.present.includes(player));

/** The start waits for a late call, so that nobody is dropped who had no time to answer. */
export function checkInDeadline(gathering: Gathering): number {
  const { startsAt, checkIn } = gathering;
  if (checkIn.owedAt === null) return startsAt - CHECK_IN_AHEAD;
  if (absentFrom(gathering).length === 0) return startsAt;
  if (checkIn.calledAt === null) return startsAt + MISSED_AFTER + 1;
  return Math.max(startsAt, checkIn.calledAt + READY_WITHIN);
}

/** The start to show: its own, unless a late call has put it off. */
export const expectedStart = (gathering: Gathering) =>
  gathering.checkIn.calledAt === null ? gathering.startsAt : checkInDeadline(gathering);

/** Those who were called just within the hour still get their cup. */
export function isMissed({ startsAt, checkIn }: Gathering, now: number): boolean {
  return now > Math.max(startsAt + MISSED_AFTER, (checkIn.calledAt ?? 0) + READY_WITHIN + SLACK);
}

/** At the deadline: whether anyone has yet to be given a fair chance to check in. */
export function needsCall(gathering: Gathering, now: number, steadySince: number): boolean {
  const { owedAt, calledAt } = gathering.checkIn;
  if (owedAt === null) return true;
  const disturbed = calledAt === null || steadySince > Math.max(calledAt, now - READY_WITHIN);
  return disturbed && absentFrom(gathering).length > 0;
}
