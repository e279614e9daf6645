import { alarm } from "../../../db/alarm.ts";
import { steadyIn } from "../../../discord/messages/outages.ts";
import { PLAYERS } from "../../../game/bracket/bracket.ts";
import { isMissed, needsCall } from "../../../game/bracket/check-in.ts";
import { callTime, READY_WITHIN } from "../../../game/bracket/knockout.ts";
import { advance, checked, close, seedBracket } from "../advance.ts";
import { withThreadChecked } from "../calls.ts";
import { courtOf, gatheringOf, tournaments } from "../tournament.ts";
import { attending, callToCheckIn } from "./check-in.ts";
import { postLobby } from "./series.ts";

export const tournamentAlarm = alarm(tournaments, async (tx, tournament, id, steadySince) => {
  const { ended, bracket, opensAt, startsAt, channelId } = tournament;
  if (ended) return tx.put(tournaments, id, undefined);
  const gathering = gatheringOf(tournament);
  if (gathering && isMissed(gathering, tx.now)) return close(tx, tournament, "missed");
  if (gathering && opensAt !== null) {
    const timeToJoin = gathering.startsAt - tx.now >= READY_WITHIN;
    return timeToJoin ? postLobby(tx, tournament) : close(tx, tournament, "missed");
  }
  // Nobody could press a button, so there is nothing to call them to.
  if (steadySince === null) return;

  const steady = await steadyIn(tx, steadySince, [channelId, courtOf(tournament)]);
  if (bracket) {
    const decided = callTime(await checked(tx, bracket), tx.now, steady);
    return decided
      ? advance(tx, withThreadChecked(tx, tournament), decided)
      : close(tx, tournament, "unreachable");
  }
  if (startsAt === null) return close(tx, tournament, "unstarted");
  if (gathering && needsCall(gathering, tx.now, steady)) {
    return callToCheckIn(tx, tournament, gathering);
  }
  const players = attending(tournament);
  return players.length < PLAYERS.min
    ? close(tx, tournament, "too-few")
    : seedBracket(tx, tournament, players);
});
