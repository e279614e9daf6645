import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { isRefusal, type Refusal } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { SIDES, type Side } from "../../game/rules/move.ts";
import { enrol, type Session } from "../players/session.ts";
import { type MatchRecord, matches } from "./match.ts";
import { refuse } from "./texts/index.ts";

/** A player's place in a match. */
export interface Seat {
  readonly match: MatchRecord;
  readonly side: Side;
}

/** For a match that the player is known to be in. */
export function seatOf(match: MatchRecord, player: string): Seat {
  return { match, side: match.players[0] === player ? 0 : 1 };
}

/** The visitor's seat in the match that a button names, live or finished. */
export async function seatIn(
  tx: Transaction,
  visit: Visit,
  matchId: string,
): Promise<Seat | Refusal> {
  const [match, session] = await Promise.all([tx.get(matches, matchId), enrol(tx, visit)]);
  if (!match) return refuse("match-gone");
  const side = SIDES.find((each) => match.players[each] === session.player);
  return side === undefined ? refuse("not-your-match") : { match, side };
}

export async function liveSeat({ tx, interaction }: Context, id: string): Promise<Seat | Refusal> {
  const seat = await seatIn(tx, interaction, id);
  return isRefusal(seat) || !seat.match.result ? seat : refuse("match-over");
}

/** The visitor's seat in the match that a command means. */
export async function currentSeat(tx: Transaction, visit: Visit): Promise<Seat | Refusal> {
  const match = await currentMatch(tx, await enrol(tx, visit), visit);
  return match ? seatIn(tx, visit, match.id) : refuse("no-match");
}

/** Whether the match began in the visitor's server, or in this chat if there is none. */
export function isHere({ venue }: MatchRecord, visit: Visit): boolean {
  return venue.guildId === null
    ? venue.channelId === visit.channelId
    : venue.guildId === visit.guildId;
}

export async function liveDuel(tx: Transaction, session: Session | undefined) {
  return session?.duel ? tx.get(matches, session.duel) : undefined;
}

/** The duel where it is live, and otherwise the solo match. */
export async function currentMatch(
  tx: Transaction,
  session: Session,
  visit: Visit,
): Promise<MatchRecord | undefined> {
  const duel = await liveDuel(tx, session);
  if (duel && isHere(duel, visit)) return duel;
  return session.solo === null ? undefined : tx.get(matches, session.solo);
}
