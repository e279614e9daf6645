import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { leave } from "./lobby.ts";
import { findTournament, styleOf, styles, tableOf } from "./style.ts";
import type { Tournament } from "./tournament.ts";

function describe(tx: Transaction, tournament: Tournament, player: string) {
  const { id, style, name, format, guildId, openedAt, organiser, entrants } = tournament;
  return {
    id,
    style,
    name,
    format,
    server: guildId,
    opened: new Date(openedAt),
    organised: organiser === player,
    entered: entrants.includes(player),
    ...styleOf(tx, tournament).describe(tournament, player),
  };
}

export async function exportTournaments(tx: Transaction, { player }: Session): Promise<object> {
  const all = await Promise.all(
    tx.hooks(styles).map(({ screen }) => recordsOf(tx, screen.table, player)),
  );
  return { tournaments: all.flat().map((each) => describe(tx, each, player)) };
}

/** Each style gives this to `erasing`, with its table. */
export async function forgetEntrant(tx: Transaction, id: string, player: string): Promise<void> {
  const found = await findTournament(tx, id);
  if (!found) return;
  const table = tableOf(tx, found);
  // The name is the organiser's own words. It goes first, since leaving may hand a series on.
  const opened = found.organiser === player ? { organiser: DELETED_PLAYER, name: null } : {};
  tx.put(table, id, { ...found, ...opened });
  await leave(tx, { ...found, ...opened }, player);
  const tournament = await tx.get(table, id);
  if (!tournament) return;
  const entrants = tournament.entrants.map((each) => (each === player ? DELETED_PLAYER : each));
  const forgotten = styleOf(tx, tournament).without({ ...tournament, entrants }, player);
  if (tournament.ended) tx.put(table, id, forgotten);
  else revise(tx, table, forgotten);
}
