import { z } from "zod";
import { alarm } from "../../db/deadline.ts";
import { ownedBy, readOwned } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/copies.ts";
import { eachSide } from "../../game/rules/move.ts";
import { closeChallenge, pendingChallenge } from "../challenges/actions.ts";
import { careers, rivalries } from "../matches/career.ts";
import { matches } from "../matches/match.ts";
import { resign } from "../matches/save.ts";
import { seatOf } from "../matches/seat.ts";
import { DELETED_PLAYER, players, sessions } from "../players/session.ts";
import { standings } from "../standings/standing.ts";
import { leave } from "../tournaments/lobby.ts";
import { tournaments } from "../tournaments/tournament.ts";

/** Records to a commit, which must fit in the time allowed for an answer. */
const BATCH = 200;

const OWNED: readonly Table<object>[] = [careers, rivalries, standings];

/** By player key: a deletion with records still to go. */
export const erasures: Table<{ readonly at: number }> = {
  name: "erasure",
  schema: z.object({ at: z.number() }),
  deadline: ({ at }) => ({ at }),
};

/** A live duel is lost first, so that deletion is no way out of one. */
export async function erase(tx: Transaction, userId: string): Promise<void> {
  const session = await tx.get(sessions, userId);
  if (!session) return;
  const { player } = session;

  const challenge = await pendingChallenge(tx, session);
  if (challenge) await closeChallenge(tx, challenge, "withdrawn");
  const duel = session.duel === null ? undefined : await tx.get(matches, session.duel);
  if (duel) await resign(tx, seatOf(duel, player));

  await tx.get(players, player);
  tx.put(players, player, undefined);
  tx.put(sessions, userId, undefined);
  await eraseBatch(tx, player);
}

async function eraseBatch(tx: Transaction, player: string): Promise<void> {
  const committed = await tx.range(ownedBy(player), { limit: BATCH });
  for (const { table, id } of [...committed, ...tx.added(ownedBy(player))].map(readOwned)) {
    const owned = OWNED.find(({ name }) => name === table);
    if (table === matches.name) await leaveMatch(tx, id, player);
    else if (table === tournaments.name) await leaveTournament(tx, id, player);
    else if (owned && (await tx.get(owned, id))) tx.put(owned, id, undefined);
  }
  await tx.get(erasures, player);
  tx.put(erasures, player, committed.length === BATCH ? { at: tx.now } : undefined);
}

/** A duel is the rival's record too, so it stays, without the stakes that might name someone. */
async function leaveMatch(tx: Transaction, id: string, player: string): Promise<void> {
  const match = await tx.get(matches, id);
  if (!match) return;
  const left = eachSide((side) =>
    match.players[side] === player ? DELETED_PLAYER : match.players[side],
  );
  const { duel } = match;
  const wanted = duel && left.some((each) => each !== DELETED_PLAYER);
  tx.put(
    matches,
    id,
    wanted ? { ...match, players: left, duel: { ...duel, stakes: null } } : undefined,
  );
}

async function leaveTournament(tx: Transaction, id: string, player: string): Promise<void> {
  const before = await tx.get(tournaments, id);
  if (before) await leave(tx, before, player);
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return;
  const entrants = tournament.entrants.map((each) => (each === player ? DELETED_PLAYER : each));
  // The name is the organiser's own words.
  const opened = tournament.organiser === player ? { organiser: DELETED_PLAYER, name: null } : {};
  const left = { ...tournament, ...opened, entrants };
  if (tournament.ended) tx.put(tournaments, id, left);
  else revise(tx, "tournament", left);
}

export const erasureAlarm = alarm(erasures, (tx, _, player) => eraseBatch(tx, player));
