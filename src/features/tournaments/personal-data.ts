import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { championOf } from "../../game/bracket/bracket.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { leave } from "./lobby.ts";
import { type Tournament, tournaments } from "./tournament.ts";

function describe(tournament: Tournament, player: string) {
  const { id, name, format, guildId, openedAt, organiser, entrants, bracket } = tournament;
  const seed = entrants.indexOf(player);
  return {
    id,
    name,
    format,
    server: guildId,
    opened: new Date(openedAt),
    organised: organiser === player,
    entered: seed >= 0,
    seed: bracket && seed >= 0 ? seed + 1 : null,
    won: tournament.ended?.why === "won" && bracket !== null && championOf(bracket) === seed,
  };
}

export async function exportTournaments(tx: Transaction, { player }: Session): Promise<object> {
  const all = await recordsOf(tx, tournaments, player);
  return { tournaments: all.map((each) => describe(each, player)) };
}

export async function forgetEntrant(tx: Transaction, id: string, player: string): Promise<void> {
  const before = await tx.get(tournaments, id);
  if (before) await leave(tx, before, player);
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return;
  const entrants = tournament.entrants.map((each) => (each === player ? DELETED_PLAYER : each));
  // The name is the organiser's own words.
  const opened = tournament.organiser === player ? { organiser: DELETED_PLAYER, name: null } : {};
  const left = { ...tournament, ...opened, entrants };
  if (tournament.ended) tx.put(tournaments, id, { ...left, checkIn: null });
  else revise(tx, tournaments, left);
}
