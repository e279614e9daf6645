import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { isRefusal, type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { isSlow } from "../../game/match/match.ts";
import { SIDES, type Side } from "../../game/rules/move.ts";
import { enrol, MATCH, noteLastGame, type Session } from "../players/session.ts";
import { type MatchRecord, matches } from "./match.ts";
import { liveSlowDuels } from "./slow.ts";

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
  if (!match) return refuse("matches", "match-gone");
  const side = SIDES.find((each) => match.players[each] === session.player);
  return side === undefined ? refuse("matches", "not-your-match") : { match, side };
}

export async function liveSeat({ tx, interaction }: Context, id: string): Promise<Seat | Refusal> {
  const seat = await seatIn(tx, interaction, id);
  return isRefusal(seat) || !seat.match.result ? seat : refuse("matches", "match-over");
}

/** The visitor's seat in their live duel, if it is being played here. */
export async function seatHere(tx: Transaction, visit: Visit): Promise<Seat | undefined> {
  const session = await enrol(tx, visit);
  const duel = await liveDuel(tx, session);
  return duel && isHere(duel, visit) ? seatOf(duel, session.player) : undefined;
}

/** Null where everyone uses one copy of the board: against the computer, or once it is over. */
export const sideIn = ({ match, side }: Seat) =>
  match.kind === "solo" || match.result ? null : side;

/** A reminder, if the player has a duel whose clock may be running somewhere else. */
export async function duelElsewhere({ tx, t, interaction }: Context, session: Session) {
  const duel = await liveDuel(tx, session);
  if (!duel || isHere(duel, interaction)) return undefined;
  const copy = copyFor(duel, seatOf(duel, session.player).side);
  return t.matches.duel.elsewhere({ channelId: (copy ?? duel.venue).channelId });
}

/** Whether the match began or is shown in the visitor's server, or in this chat if there is none. */
export function isHere({ venue, copies }: MatchRecord, visit: Visit): boolean {
  return [venue, ...copies.filter((copy) => !copy.private)].some(({ guildId, channelId }) =>
    guildId === null ? channelId === visit.channelId : guildId === visit.guildId,
  );
}

/** A damaged one keeps nobody from playing. */
export async function liveDuel(tx: Transaction, session: Session | undefined) {
  return tx.getIfSound(matches, session?.duel ?? null);
}

/** The live duel where it is played. Otherwise the slow duel that was last opened, or else the solo match. */
export async function currentMatch(
  tx: Transaction,
  session: Session,
  visit: Visit,
): Promise<MatchRecord | undefined> {
  const duel = await liveDuel(tx, session);
  if (duel && isHere(duel, visit)) return duel;
  const slow = (await liveSlowDuels(tx, session)).find(({ id }) => id === session.lastGame?.id);
  return slow ?? tx.getIfSound(matches, session.solo);
}

/** The live one, if there is one, and then the slow ones. */
export async function liveDuels(
  tx: Transaction,
  session: Session | undefined,
): Promise<MatchRecord[]> {
  const duel = await liveDuel(tx, session);
  return [...(duel ? [duel] : []), ...(await liveSlowDuels(tx, session))];
}

/** Makes it the game that `/rps move` means. A live duel needs no note, since it always comes first. */
export async function noteOpened(ctx: Context, match: MatchRecord): Promise<void> {
  if (match.kind === "solo" || isSlow(match)) await noteLastGame(ctx, MATCH, match.id);
}

/** The match keeps the time of a throw, so the session is written only for a change of game. */
export async function noteThrown(ctx: Context, match: MatchRecord): Promise<void> {
  const { lastGame } = await enrol(ctx.tx, ctx.interaction);
  if (lastGame?.kind !== MATCH || lastGame.id !== match.id) await noteOpened(ctx, match);
}
