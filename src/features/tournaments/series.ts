import type { Transaction } from "../../db/transaction.ts";
import { withoutCopies } from "../../discord/messages/copies.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { DAY } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import { nextWeekly } from "../calendar/recurrence.ts";
import { tableOf } from "./style.ts";
import { type Ending, isByChoice, type Tournament } from "./tournament.ts";

const OPENS_AHEAD = DAY;
export const MOST_EMPTY_WEEKS = 3;

/** Each skipped week adds one, and costs them all an edit. */
const MOST_HERALDS = 10;

export const isLastEmptyWeek = ({ series }: Tournament, why: Ending) =>
  series !== null && why === "too-few" && series.emptyWeeks + 1 >= MOST_EMPTY_WEEKS;

/** The ended tournaments whose word on the next is made untrue by this ending. */
export const misledBy = ({ series, begun }: Tournament, why: Ending) =>
  series && !begun && isByChoice(why) ? series.heralds : [];

/** Whether its lobby could not be posted, or if that is still to come, the last one. */
export function isUnseen({ series, opensAt, begun, copies }: Tournament): boolean {
  return series !== null && (opensAt === null ? !begun && copies.length === 0 : series.unseen);
}

/** The lobby that follows a tournament that is ending, unless the series stops there. */
export function nextInSeries(
  tournament: Tournament,
  why: Ending,
  now: number,
): Tournament | undefined {
  const { series, begun } = tournament;
  if (!series || why === "cancelled" || isLastEmptyWeek(tournament, why)) return undefined;
  const emptyWeeks = why === "too-few" ? series.emptyWeeks + 1 : begun ? 0 : series.emptyWeeks;
  const heralds = [...misledBy(tournament, why), tournament.id].slice(-MOST_HERALDS);

  const startsAt = nextWeekly(series.first, series.zone, Math.max(now, tournament.startsAt ?? now));
  return {
    ...tournament,
    ...NOT_SHOWN,
    id: newId(),
    series: { ...series, emptyWeeks, heralds, unseen: isUnseen(tournament) },
    openedAt: now,
    opensAt: startsAt - OPENS_AHEAD,
    startsAt,
    entrants: [],
    scheduled: true,
    begun: false,
    threadId: null,
    ended: null,
  };
}

/** Any message that has shown it so far is far up the channel, so its screen posts a new one. */
export function postLobby(tx: Transaction, tournament: Tournament): void {
  revise(tx, tableOf(tx, tournament), { ...withoutCopies(tournament), opensAt: null });
}
