import type { SteadySince } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Waiting } from "../../discord/waits/waiting.ts";
import { type Bracket, PLAYERS } from "../../game/bracket/bracket.ts";
import { callTime } from "../../game/bracket/knockout.ts";
import { type Judge, waitUntil } from "../../game/wait.ts";
import { HOUR } from "../../runtime/clock.ts";
import { close } from "../tournaments/closing.ts";
import { ringTournament } from "../tournaments/lobby.ts";
import { advance, checked, seedBracket } from "./advance.ts";
import { cupCalls } from "./calls.ts";
import { attending, awaitedAtCheckIn, saveLobby, withCheckInWait } from "./check-in.ts";
import { type Cup, checkInWait, isCheckingIn, nextStep } from "./cup.ts";
import { cupThread } from "./thread.ts";

async function ringBracket(tx: Transaction, cup: Cup, stored: Bracket, judge: Judge) {
  const bracket = await checked(tx, stored);
  // A pairing in play is judged by its duel's wait. One that is held has none, yet a long outage ends it.
  const interrupted =
    judge(waitUntil(nextStep({ ...cup, bracket }) ?? tx.now)).kind === "interrupted";
  const decided = !interrupted && callTime(bracket, tx.now, judge);
  return decided ? advance(tx, cupThread.checked(tx, cup), decided) : close(tx, cup, "unreachable");
}

async function ringLobby(tx: Transaction, cup: Cup, judge: Judge, steadySince: SteadySince) {
  const startsAt = cup.startsAt ?? tx.now;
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

export const cupWaiting: Waiting<Cup> = {
  ...cupCalls,
  ring: (tx, cup, judge, steadySince) =>
    ringTournament(tx, cup, () =>
      cup.bracket
        ? ringBracket(tx, cup, cup.bracket, judge)
        : ringLobby(tx, cup, judge, steadySince),
    ),
};
