import type { Transaction } from "../../../db/transaction.ts";
import { revise } from "../../../discord/messages/jobs.ts";
import { oweCalls } from "../../../discord/waits/calls.ts";
import { UNSEEN, type Wait } from "../../../game/wait.ts";
import { cupCalls } from "../calls.ts";
import { isCheckingIn, notCheckedIn, type Tournament, tournaments } from "../tournament.ts";

export const awaitedAtCheckIn = (cup: Tournament) => (notCheckedIn(cup).length > 0 ? UNSEEN : []);

export function saveLobby(tx: Transaction, lobby: Tournament): void {
  oweCalls(tx, cupCalls, revise(tx, tournaments, lobby));
}

export function withCheckInWait(cup: Tournament, wait: Wait): Tournament {
  return { ...cup, checkIn: cup.checkIn && { ...cup.checkIn, wait } };
}

export function withPresent(cup: Tournament, player: string): Tournament {
  const { checkIn } = cup;
  if (!checkIn || !isCheckingIn(cup)) return cup;
  return { ...cup, checkIn: { ...checkIn, present: [...checkIn.present, player] } };
}

/** Once check-in has opened, only those who answered are seeded. */
export function attending(cup: Tournament): readonly string[] {
  return cup.entrants.filter(
    (player) => !isCheckingIn(cup) || cup.checkIn?.present.includes(player),
  );
}
