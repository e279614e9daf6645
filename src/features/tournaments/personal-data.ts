import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { championOf, exitOf } from "../../game/bracket/bracket.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { leave } from "./lobby.ts";
import { type Tournament, tournaments } from "./tournament.ts";

function describe(tournament: Tournament, player: string) {
  const { id, name, format, guildId, openedAt, organiser, entrants, bracket } = tournament;
  const seed = entrants.indexOf(player);
  const missedCheckIn = tournament.missedCheckIn.includes(player);
  return {
    id,
    name,
    format,
    server: guildId,
    opened: new Date(openedAt),
    organised: organiser === player,
    entered: seed >= 0 || missedCheckIn,
    seed: bracket && seed >= 0 ? seed + 1 : null,
    out: missedCheckIn ? "check-in" : bracket && exitOf(bracket, seed),
    won: tournament.ended?.why === "won" && bracket !== null && championOf(bracket) === seed,
  };
}

export async function exportTournaments(tx: Transaction, { player }: Session): Promise<object> {
  const all = await recordsOf(tx, tournaments, player);
  return { tournaments: all.map((each) => describe(each, player)) };
}

export async function forgetEntrant(tx: Transaction, id: string, player: string): Promise<void> {
  const found = await tx.get(tournaments, id);
  if (!found) return;
  // The name is the organiser's own words. It goes first, since leaving may hand a series on.
  const opened = found.organiser === player ? { organiser: DELETED_PLAYER, name: null } : {};
  tx.put(tournaments, id, { ...found, ...opened });
  await leave(tx, { ...found, ...opened }, player);
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return;
  const without = (keys: readonly string[]) =>
    keys.map((each) => (each === player ? DELETED_PLAYER : each));
  const forgotten = {
    ...tournament,
    entrants: without(tournament.entrants),
    missedCheckIn: without(tournament.missedCheckIn),
  };
  if (tournament.ended) tx.put(tournaments, id, { ...forgotten, checkIn: null });
  else revise(tx, tournaments, forgotten);
}
