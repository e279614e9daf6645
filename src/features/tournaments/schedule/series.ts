import type { Transaction } from "../../../db/transaction.ts";
import { withoutCopies } from "../../../discord/messages/copies.ts";
import { revise } from "../../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../../discord/messages/message-ref.ts";
import { NO_CALLS } from "../../../discord/waits/waiting.ts";
import { DAY } from "../../../runtime/clock.ts";
import { newId } from "../../../runtime/ids.ts";
import { nextWeekly } from "../../calendar/recurrence.ts";
import { type Ending, NOT_OPEN, type Tournament, tournaments } from "../tournament.ts";

const OPENS_AHEAD = DAY;
const MOST_EMPTY_WEEKS = 3;

/** Whether its lobby could not be posted, or if that is still to come, the last one. */
export function isUnseen({ series, opensAt, bracket, copies }: Tournament): boolean {
  return series !== null && (opensAt === null ? !bracket && copies.length === 0 : series.unseen);
}

/** The cup that follows one that is ending, unless the series stops there. */
export function nextCup(cup: Tournament, why: Ending, now: number): Tournament | undefined {
  const { series, bracket } = cup;
  if (!series || why === "cancelled") return undefined;
  const emptyWeeks = bracket ? 0 : series.emptyWeeks + (why === "too-few" ? 1 : 0);
  if (emptyWeeks >= MOST_EMPTY_WEEKS) return undefined;

  const startsAt = nextWeekly(series.first, series.zone, Math.max(now, cup.startsAt ?? now));
  return {
    ...cup,
    ...NOT_SHOWN,
    id: newId(),
    series: { ...series, emptyWeeks, unseen: isUnseen(cup) },
    openedAt: now,
    opensAt: startsAt - OPENS_AHEAD,
    startsAt,
    checkIn: NOT_OPEN,
    entrants: [],
    missedCheckIn: [],
    bracket: null,
    proven: [],
    undecided: [],
    threadId: null,
    ...NO_CALLS,
    ended: null,
  };
}

/** Any message that has shown it so far is far up the channel, so its screen posts a new one. */
export function postLobby(tx: Transaction, cup: Tournament): void {
  revise(tx, tournaments, { ...withoutCopies(cup), opensAt: null });
}
