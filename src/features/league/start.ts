import type { Transaction } from "../../db/transaction.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { finishers, LEAGUE_SIZE, nextBoxes } from "../../game/league/boxes.ts";
import { meetingsOf } from "../../game/league/rounds.ts";
import { DAY, HOUR } from "../../runtime/clock.ts";
import { nextWeekly } from "../calendar/recurrence.ts";
import { close } from "../tournaments/closing.ts";
import { byRating } from "../tournaments/lobby.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { isPlayedOut, type League, leagues, stillIn } from "./league.ts";
import { LOOK_EVERY, leagueThread } from "./thread.ts";

const WEEK = 7 * DAY;

/** Between a week's close and the next start. */
const INTERVAL = HOUR;

/** Nobody has to be there at the start, so an outage over it need not cost the week. */
const LATEST_START = WEEK / 2;

export const UNCUT = { boxes: [], begunAt: 0, closesAt: 0, lookAt: 0, newcomers: [] };

const startAfter = ({ series }: Tournament, after: number) =>
  series ? nextWeekly(series.first, series.zone, after) : after + WEEK;

export async function begin(tx: Transaction, lobby: League): Promise<void> {
  const { guildId, entrants, last, series, startsAt } = lobby;
  const order = last.length > 0 ? entrants : await byRating(tx, guildId, entrants);
  const boxes = nextBoxes(order, last).map((players) => ({
    players,
    fixtures: meetingsOf(players.length).map((each) => ({ ...each, match: null, verdict: null })),
    left: [],
  }));
  const begunAt = (series && startsAt) ?? tx.now;
  const week = { boxes, begunAt, closesAt: startAfter(lobby, begunAt) - INTERVAL };
  const league = { ...lobby, ...week, begun: true, lookAt: tx.now + LOOK_EVERY };
  leagueThread.open(tx, revise(tx, leagues, league));
}

/** Its time has come. */
export async function startOnTime(tx: Transaction, lobby: League): Promise<unknown> {
  const { series, entrants, startsAt } = lobby;
  if (series && isLeftOut(tx, "tournament")) return close(tx, lobby, "cancelled");
  // With nobody to tell, its message waits for another week.
  if (series && entrants.length === 0)
    return revise(tx, leagues, { ...lobby, startsAt: startAfter(lobby, tx.now) });
  if (tx.now > (startsAt ?? tx.now) + LATEST_START) return close(tx, lobby, "missed");
  return entrants.length < LEAGUE_SIZE.min ? close(tx, lobby, "too-few") : begin(tx, lobby);
}

/** Who goes on to the next week, and from where. One that was not played out moves nobody. */
function handedOn(week: League): Pick<League, "entrants" | "last"> {
  const { begun, boxes, entrants, newcomers } = week;
  if (!begun) return { entrants, last: week.last };
  const last = isPlayedOut(week)
    ? finishers(boxes)
    : stillIn(week).map((player) => {
        const box = boxes.findIndex(({ players }) => players.includes(player));
        return { player, box, won: false };
      });
  return { entrants: [...last.map(({ player }) => player), ...newcomers], last };
}

/** The next week's lobby opens at once, so that there is always a message on which to join or leave. */
export function nextWeek(lobby: Tournament, week: League): League {
  const { series, openedAt } = lobby;
  return {
    ...lobby,
    ...UNCUT,
    ...handedOn(week),
    // However long it takes to find three, the series waits.
    series: series && { ...series, emptyWeeks: 0 },
    opensAt: openedAt,
    startsAt: startAfter(lobby, Math.max(week.startsAt ?? 0, openedAt - LATEST_START)),
    // A permission may have been given since.
    mayThread: series?.parentId === null,
  };
}
