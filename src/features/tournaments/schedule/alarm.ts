import type { SteadySince } from "../../../db/alarm.ts";
import type { Transaction } from "../../../db/transaction.ts";
import type { Waiting } from "../../../discord/waits/waiting.ts";
import { type Bracket, PLAYERS } from "../../../game/bracket/bracket.ts";
import { callTime } from "../../../game/bracket/knockout.ts";
import { ANSWER_A_CALL, type Judge, waitUntil } from "../../../game/wait.ts";
import { HOUR } from "../../../runtime/clock.ts";
import { advance, checked, close, seedBracket } from "../advance.ts";
import { cupCalls } from "../calls.ts";
import { withThreadChecked } from "../thread.ts";
import {
  checkInWait,
  isCheckingIn,
  nextStep,
  type Tournament,
  tournaments,
} from "../tournament.ts";
import { attending, awaitedAtCheckIn, saveLobby, withCheckInWait } from "./check-in.ts";
import { postLobby } from "./series.ts";

async function ringBracket(tx: Transaction, cup: Tournament, stored: Bracket, judge: Judge) {
  const bracket = await checked(tx, stored);
  // A pairing in play is judged by its duel's wait. One that is held has none, yet a long outage ends it.
  const interrupted =
    judge(waitUntil(nextStep({ ...cup, bracket }) ?? tx.now)).kind === "interrupted";
  const decided = !interrupted && callTime(bracket, tx.now, judge);
  return decided ? advance(tx, withThreadChecked(tx, cup), decided) : close(tx, cup, "unreachable");
}

async function ringLobby(
  tx: Transaction,
  cup: Tournament,
  startsAt: number,
  judge: Judge,
  steadySince: SteadySince,
) {
  if (cup.opensAt !== null)
    return startsAt - tx.now >= ANSWER_A_CALL ? postLobby(tx, cup) : close(tx, cup, "missed");
  const awaited = awaitedAtCheckIn(cup);
  const start = waitUntil(startsAt, tx.now, awaited);
  if (cup.checkIn && !isCheckingIn(cup) && tx.now < start.giveUpAt)
    return saveLobby(tx, withCheckInWait(cup, start));

  const outcome = judge(checkInWait(cup) ?? start, awaited);
  if (outcome.kind === "interrupted") return close(tx, cup, "missed");
  if (outcome.kind === "again" && awaited.length > 0)
    return saveLobby(tx, withCheckInWait(cup, outcome.wait));
  const players = attending(cup);
  if (players.length >= PLAYERS.min) return seedBracket(tx, cup, players);
  // A week in whose last hour the bot was down says nothing about whether anyone wants to play.
  const ourFault = cup.series && (steadySince ?? tx.now) > Math.max(cup.openedAt, startsAt - HOUR);
  return close(tx, cup, ourFault ? "missed" : "too-few");
}

export const cupWaiting: Waiting<Tournament> = {
  ...cupCalls,
  async ring(tx, cup, judge, steadySince) {
    const { id, ended, bracket, startsAt } = cup;
    if (ended) return tx.put(tournaments, id, undefined);
    if (bracket) return ringBracket(tx, cup, bracket, judge);
    return startsAt === null
      ? close(tx, cup, "unstarted")
      : ringLobby(tx, cup, startsAt, judge, steadySince);
  },
};
