import type { Transaction } from "../../db/transaction.ts";
import { isAssigned } from "../../game/match/match.ts";
import { DAY } from "../../runtime/clock.ts";
import { hasBlocked } from "../players/blocks.ts";
import { outOfDuel, type Session, saveSession, sessionOf } from "../players/session.ts";
import { type DuelRecord, matches } from "./match.ts";

/** Slow duels and waiting challenges, for one player. */
export const MOST_SLOW = 5;

/** Where no result can be posted, this is how long `/rps score` has it in its list. */
const LISTED_FOR = 2 * DAY;

/** A player's slow duels, oldest first, with those that have lately ended. A damaged one takes no place. */
export async function slowDuelsOf(
  tx: Transaction,
  session: Session | undefined,
): Promise<DuelRecord[]> {
  const found = await Promise.all((session?.slow ?? []).map((id) => tx.getIfSound(matches, id)));
  return found.flatMap((duel) =>
    duel && duel.kind !== "solo" && tx.now < (duel.result?.at ?? tx.now) + LISTED_FOR ? duel : [],
  );
}

export const liveSlowDuels = async (tx: Transaction, session: Session | undefined) =>
  (await slowDuelsOf(tx, session)).filter(({ result }) => !result);

const takesRoom = (duel: DuelRecord) => !isAssigned(duel);

/** Why this player cannot begin another slow duel, with that `rival` if one is known. */
export async function whyNoRoom(tx: Transaction, session: Session, rival?: string) {
  const live = (await liveSlowDuels(tx, session)).filter(takesRoom);
  if (rival && live.some(({ players }) => players.includes(rival))) return "one-each";
  return live.length + session.challenges.length >= MOST_SLOW ? "no-room" : null;
}

/** Whether a live duel whose first round runs out of time can go on as a slow one. */
export async function maySlow(
  tx: Transaction,
  { compulsory, rounds, pace, players }: DuelRecord,
): Promise<boolean> {
  if (compulsory || rounds !== "" || pace !== "live") return false;
  const [first, second] = await Promise.all(players.map((player) => sessionOf(tx, player)));
  if (!first || !second) return false;
  // An event that was cancelled may have brought them together. Joining it was no consent to days of calls.
  if (await hasBlocked(tx, first.userId, second.userId)) return false;
  if (await hasBlocked(tx, second.userId, first.userId)) return false;
  return !(await whyNoRoom(tx, first, second.player)) && !(await whyNoRoom(tx, second));
}

/** It makes nobody busy. Finished ones leave the list as their places are needed. */
export async function seatInSlow(tx: Transaction, session: Session, id: string): Promise<void> {
  const listed = await slowDuelsOf(tx, session);
  const full = listed.filter(takesRoom).length >= MOST_SLOW;
  const kept = listed.filter((duel) => !(full && duel.result && takesRoom(duel)));
  const slow = [...kept.map((duel) => duel.id), id];
  saveSession(tx, { ...outOfDuel(session, id, tx.now), slow });
}
