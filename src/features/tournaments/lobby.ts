import type { Transaction } from "../../db/transaction.ts";
import type { Interaction } from "../../discord/interaction.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { NO_CALLS } from "../../discord/waits/waiting.ts";
import { PLAYERS, pairingOf } from "../../game/bracket/bracket.ts";
import { callAllAgain, withdraw } from "../../game/bracket/knockout.ts";
import { calledAgain, waitUntil } from "../../game/wait.ts";
import { fromNow } from "../../i18n/markup.ts";
import { newId } from "../../runtime/ids.ts";
import { resign } from "../matches/save.ts";
import { seatOf } from "../matches/seat.ts";
import { enrol, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { advance, seedBracket } from "./advance.ts";
import { relistEvents } from "./events.ts";
import { attending, saveLobby, withCheckInWait, withPresent } from "./schedule/check-in.ts";
import { refuse } from "./texts/index.ts";
import { moveBoards } from "./thread.ts";
import {
  CHECK_IN_AHEAD,
  checkInWait,
  duelOf,
  expectedStart,
  isCheckingIn,
  NOT_OPEN,
  notCheckedIn,
  type Tournament,
  tournaments,
} from "./tournament.ts";

export interface TournamentTerms
  extends Pick<Tournament, "guildId" | "format" | "startsAt" | "role"> {
  readonly name: string | undefined;
  /** Whether `startsAt` is a time of day, which may be far enough off to need a check-in. */
  readonly scheduled: boolean;
  /** For a weekly series, the zone in which it keeps its hour. */
  readonly zone: string | null;
}

type Place = Pick<Interaction, "channelId" | "parentId" | "botCanThread">;

export async function openLobby(
  tx: Transaction,
  interaction: Interaction,
  { name, scheduled, zone, ...terms }: TournamentTerms,
): Promise<Tournament> {
  const first = terms.startsAt ?? tx.now;

  const checkIn =
    first - tx.now > CHECK_IN_AHEAD ? NOT_OPEN : { ...NOT_OPEN, wait: waitUntil(first) };
  const tournament: Tournament = {
    ...terms,
    ...NOT_SHOWN,
    id: newId(),
    channelId: interaction.channelId,
    mayThread: interaction.botCanThread,
    threadId: null,
    lookAt: 0,
    locale: interaction.publicLocale,
    name: name?.trim() || null,
    organiser: (await enrol(tx, interaction)).player,
    entrants: [],
    missedCheckIn: [],
    openedAt: tx.now,
    opensAt: null,
    checkIn: scheduled ? checkIn : null,
    series: zone
      ? { first, zone, parentId: interaction.parentId, emptyWeeks: 0, unseen: false }
      : null,
    bracket: null,
    proven: [],
    undecided: [],
    ended: null,
    ...NO_CALLS,
  };
  await relistEvents(tx, terms.guildId, tournament);
  return tournament;
}

/** The cure for a deleted or locked channel. Whoever is being called or is playing is called there. */
export async function relocate(tx: Transaction, tournament: Tournament, place: Place) {
  const { channelId, parentId, botCanThread: mayThread } = place;
  const series = tournament.series && { ...tournament.series, parentId, unseen: false };
  const moved = { ...tournament, channelId, mayThread, threadId: null, series };
  tx.put(tournaments, moved.id, moved);
  const wait = checkInWait(moved);
  if (wait)
    saveLobby(tx, withCheckInWait(moved, { ...wait, call: calledAgain(wait, tx.now).call }));
  if (moved.bracket) await advance(tx, moved, callAllAgain(moved.bracket, tx.now));
  await moveBoards(tx, moved);
}

/** Whoever opened it, unless they have since been barred. */
export async function isOrganiser(tx: Transaction, tournament: Tournament, userId: string) {
  const opened = (await tx.get(sessions, userId))?.player === tournament.organiser;
  return opened && !(await isBarred(tx, tournament.guildId, userId));
}

/** While check-in is open, joining and checking in are one. */
export async function join(tx: Transaction, interaction: Interaction, tournament: Tournament) {
  const { player, userId } = await enrol(tx, interaction);
  const { entrants, bracket, guildId, opensAt } = tournament;
  if (await isBarred(tx, guildId, userId)) return refuseBarred();
  if (bracket) return refuse("already-started");
  if (opensAt !== null) return refuse("not-open", fromNow(opensAt));
  if (attending(tournament).includes(player)) {
    return refuse(isCheckingIn(tournament) ? "already-checked-in" : "already-joined");
  }
  const all = [...new Set([...entrants, player])];
  if (all.length > PLAYERS.max) return refuse("full", PLAYERS.max);
  const joined = { ...tournament, entrants: all, mayThread: interaction.botCanThread };
  saveLobby(tx, withPresent(joined, player));
  return null;
}

export async function start(tx: Transaction, tournament: Tournament): Promise<Refusal | null> {
  if (tournament.bracket) return refuse("already-started");
  const { entrants } = tournament;
  // It would seed those who are away, or drop those who were told that they had longer.
  if (notCheckedIn(tournament).length > 0) {
    return refuse("awaiting-check-in", fromNow(expectedStart(tournament) ?? tx.now));
  }
  if (entrants.length < PLAYERS.min) return refuse("too-few-players");
  await seedBracket(tx, tournament, entrants);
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
  const { entrants, bracket, checkIn } = tournament;
  if (!bracket) {
    const others = (players: readonly string[]) => players.filter((each) => each !== player);
    return saveLobby(tx, {
      ...tournament,
      entrants: others(entrants),
      checkIn: checkIn && { ...checkIn, present: others(checkIn.present) },
    });
  }
  const match = await duelPlayedBy(tx, tournament, player);
  await advance(tx, tournament, withdraw(bracket, entrants.indexOf(player), tx.now));
  if (match) await resign(tx, seatOf(match, player));
}
