import { alarm, type SteadySince } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { ringTournament } from "../tournaments/lobby.ts";
import { postLobby } from "../tournaments/series.ts";
import { awaitsThread } from "../tournaments/thread.ts";
import { isPlayedOut, type League, leagues, nextRoundAt } from "./league.ts";
import { startOnTime } from "./start.ts";
import { LOOK_EVERY, leagueThread } from "./thread.ts";
import { closeWeek, openRound } from "./week.ts";

async function ringWeek(tx: Transaction, league: League, steadySince: SteadySince) {
  if (isPlayedOut(league) || tx.now >= league.closesAt) return closeWeek(tx, league);
  if (!awaitsThread(league)) {
    const checked = leagueThread.checked(tx, league);
    const due = nextRoundAt(league) <= tx.now;
    return due ? openRound(tx, checked) : tx.put(leagues, league.id, checked);
  }
  // A week of boards goes to the channel only if the bot was up, and still could get no thread.
  if ((steadySince ?? tx.now) <= tx.now - LOOK_EVERY) return leagueThread.playIn(tx, league, null);
  return leagueThread.open(tx, revise(tx, leagues, { ...league, lookAt: tx.now + LOOK_EVERY }));
}

export const leagueAlarm = alarm(leagues, (tx, league, _, steadySince) =>
  // Its lobby is posted however late, since nobody has to answer it.
  league.opensAt !== null && !league.ended
    ? postLobby(tx, league)
    : ringTournament(tx, league, () =>
        league.begun ? ringWeek(tx, league, steadySince) : startOnTime(tx, league),
      ),
);
