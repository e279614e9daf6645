import { SIDES, type Side } from "../rules/move.ts";
import { enrol, type Visit } from "./people.ts";
import { type MatchRecord, matches } from "./records/match.ts";
import type { Session } from "./records/session.ts";
import type { Refusal } from "./refusal.ts";
import type { Transaction } from "./transaction.ts";

/** A player's place in a match. */
export interface Seat {
  readonly match: MatchRecord;
  readonly side: Side;
}

/** The visitor's seat in the match that a button names, live or finished. */
export async function seatIn(
  tx: Transaction,
  visit: Visit,
  matchId: string,
): Promise<Seat | Refusal> {
  const [match, session] = await Promise.all([
    tx.get(matches, matchId),
    enrol(tx, visit.person, visit.guildId),
  ]);
  if (!match) return { refused: "match-gone" };
  const side = SIDES.find((each) => match.players[each] === session.player);
  return side === undefined ? { refused: "not-your-match" } : { match, side };
}

/** The visitor's seat in the match that a command means. */
export async function currentSeat(tx: Transaction, visit: Visit): Promise<Seat | Refusal> {
  const match = await currentMatch(tx, await enrol(tx, visit.person, visit.guildId));
  return match ? seatIn(tx, visit, match.id) : { refused: "no-match" };
}

export async function currentMatch(
  tx: Transaction,
  session: Session,
): Promise<MatchRecord | undefined> {
  return session.solo === null ? undefined : tx.get(matches, session.solo);
}
