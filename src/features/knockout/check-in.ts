import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import { PLAYERS } from "../../game/bracket/bracket.ts";
import { UNSEEN, type Wait } from "../../game/wait.ts";
import { cupCalls } from "./calls.ts";
import { type Cup, cups, isCheckingIn, notCheckedIn } from "./cup.ts";

export const awaitedAtCheckIn = (cup: Cup) => (notCheckedIn(cup).length > 0 ? UNSEEN : []);

export function saveLobby(tx: Transaction, lobby: Cup): void {
  oweCalls(tx, cupCalls, revise(tx, cups, lobby));
}

export function withCheckInWait(cup: Cup, wait: Wait): Cup {
  return { ...cup, checkIn: cup.checkIn && { ...cup.checkIn, wait } };
}

export function withPresent(cup: Cup, player: string): Cup {
  const { checkIn } = cup;
  if (!checkIn || !isCheckingIn(cup)) return cup;
  return { ...cup, checkIn: { ...checkIn, present: [...checkIn.present, player] } };
}

/** Once check-in has opened, only those who answered are seeded: the first to have joined. */
export function attending(cup: Cup): readonly string[] {
  return cup.entrants
    .filter((player) => !isCheckingIn(cup) || cup.checkIn?.present.includes(player))
    .slice(0, PLAYERS.max);
}
