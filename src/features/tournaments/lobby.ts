import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { PLAYERS, pairingOf } from "../../game/bracket/bracket.ts";
import { callAgain, withdraw } from "../../game/bracket/knockout.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import { resign } from "../matches/save.ts";
import { seatOf } from "../matches/seat.ts";
import { enrol, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { advance, duelOf, seedBracket } from "./advance.ts";
import { refuse } from "./texts/index.ts";
import { type Tournament, tournaments } from "./tournament.ts";

export interface TournamentTerms extends Pick<Tournament, "guildId" | "locale"> {
  readonly format?: FormatName;
  readonly name?: string;
  /** Minutes from now. */
  readonly starts?: number;
}

/** One runs in a server at a time. */
export async function runningTournament(tx: Transaction, guildId: string) {
  const id = (await serverOf(tx, guildId)).tournament;
  return tx.getIfSound(tournaments, id);
}

export async function openLobby(
  tx: Transaction,
  visit: Visit,
  terms: TournamentTerms,
): Promise<Tournament | Refusal> {
  const { guildId, locale, format = "game", name, starts } = terms;
  if (await isBarred(tx, guildId, visit.person.id)) return refuseBarred();
  const tournament: Tournament = {
    id: newId(),
    guildId,
    channelId: visit.channelId,
    locale,
    name: name?.trim() || null,
    format,
    organiser: (await enrol(tx, visit)).player,
    entrants: [],
    openedAt: tx.now,
    startsAt: starts === undefined ? null : tx.now + starts * MINUTE,
    bracket: null,
    ended: null,
    calls: [],
    ...NOT_SHOWN,
  };
  tx.put(tournaments, tournament.id, tournament);
  await amendServer(tx, guildId, { tournament: tournament.id });
  return tournament;
}

/** The cure for a deleted or locked channel. Pairings that are due are called again, there. */
export async function relocate(tx: Transaction, tournament: Tournament, channelId: string) {
  const moved = { ...tournament, channelId };
  if (!moved.bracket) return tx.put(tournaments, moved.id, moved);
  const pairings = moved.bracket.pairings.map((pairing) => callAgain(pairing, tx.now));
  await advance(tx, moved, { ...moved.bracket, pairings });
}

/** Whoever opened it, unless they have since been barred. */
export async function isOrganiser(tx: Transaction, tournament: Tournament, userId: string) {
  const opened = (await tx.get(sessions, userId))?.player === tournament.organiser;
  return opened && !(await isBarred(tx, tournament.guildId, userId));
}

export async function join(tx: Transaction, visit: Visit, tournament: Tournament) {
  const { player, userId } = await enrol(tx, visit);
  const { entrants, bracket, guildId } = tournament;
  if (await isBarred(tx, guildId, userId)) return refuseBarred();
  if (bracket) return refuse("already-started");
  if (entrants.includes(player)) return refuse("already-joined");
  if (entrants.length >= PLAYERS.max) return refuse("full", PLAYERS.max);
  revise(tx, tournaments, { ...tournament, entrants: [...entrants, player] });
  return null;
}

export async function start(tx: Transaction, tournament: Tournament): Promise<Refusal | null> {
  if (tournament.bracket) return refuse("already-started");
  if (tournament.entrants.length < PLAYERS.min) return refuse("too-few-players");
  await seedBracket(tx, tournament);
  return null;
}

/** The duel that a player is in the middle of, for this tournament. */
export async function duelPlayedBy(
  tx: Transaction,
  { entrants, bracket }: Tournament,
  player: string,
) {
  return duelOf(tx, bracket?.pairings[pairingOf(bracket, entrants.indexOf(player))]);
}

/** Whether a player is in the lobby, or has yet to be knocked out. */
export function isIn({ entrants, bracket, ended }: Tournament, player: string): boolean {
  const seed = entrants.indexOf(player);
  return !ended && seed >= 0 && (!bracket || pairingOf(bracket, seed) >= 0);
}

/** For leaving, a bar and a deletion alike. A pairing that they are playing is resigned. */
export async function leave(tx: Transaction, tournament: Tournament, player: string) {
  if (!isIn(tournament, player)) return;
  const { entrants, bracket } = tournament;
  if (!bracket) {
    const others = entrants.filter((each) => each !== player);
    return void revise(tx, tournaments, { ...tournament, entrants: others });
  }
  const match = await duelPlayedBy(tx, tournament, player);
  await advance(tx, tournament, withdraw(bracket, entrants.indexOf(player), tx.now));
  if (match) await resign(tx, seatOf(match, player));
}
