import { alarm } from "../../db/deadline.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/copies.ts";
import { type Bracket, championOf, PLAYERS } from "../../game/bracket/bracket.ts";
import { afterDuel, callTime, drawFor, newlyDue, verdictOf } from "../../game/bracket/knockout.ts";
import type { Result } from "../../game/match/match.ts";
import { NEWCOMER } from "../../game/ratings/rating.ts";
import { careers, NO_CAREER } from "../matches/career.ts";
import type { DuelTerms } from "../matches/match.ts";
import { amendServer } from "../servers/server.ts";
import { currentLadder } from "../standings/ladder.ts";
import { standingId, standings } from "../standings/standing.ts";
import { type Tournament, tournaments } from "./tournament.ts";

/** Every change to a bracket comes through here: it calls the pairings due, and crowns the champion. */
export async function advance(
  tx: Transaction,
  tournament: Tournament,
  bracket: Bracket,
): Promise<void> {
  const { id, entrants } = tournament;
  const pairings = newlyDue(tournament.bracket, bracket);
  if (pairings.length > 0) tx.announce({ kind: "call", tournament: id, pairings });

  const seed = championOf(bracket);
  const champion = seed === null ? undefined : entrants[seed];
  if (!champion) return void revise(tx, "tournament", { ...tournament, bracket });

  const career = (await tx.get(careers, champion)) ?? NO_CAREER;
  tx.put(careers, champion, { ...career, titles: career.titles + 1 });
  tx.announce({ kind: "champion", tournament: id });
  await close(tx, { ...tournament, bracket }, "won");
}

export async function close(
  tx: Transaction,
  tournament: Tournament,
  why: NonNullable<Tournament["ended"]>["why"],
): Promise<void> {
  revise(tx, "tournament", { ...tournament, ended: { at: tx.now, why } });
  await amendServer(tx, tournament.guildId, { tournament: null });
}

/** Seeds by this season's rating. The sort is stable, so equals keep the order in which they joined. */
export async function makeDraw(tx: Transaction, tournament: Tournament): Promise<void> {
  const ladder = await currentLadder(tx, tournament.guildId);
  const rated = await Promise.all(
    tournament.entrants.map(async (player) => {
      const standing = await tx.get(standings, standingId(ladder, player));
      return { player, rating: (standing?.duels?.rating ?? NEWCOMER).rating };
    }),
  );
  const entrants = rated.sort((a, b) => b.rating - a.rating).map(({ player }) => player);
  await advance(tx, { ...tournament, entrants }, drawFor(entrants.length, tx.now));
}

export async function pairingEnded(
  tx: Transaction,
  pairing: NonNullable<DuelTerms["pairing"]>,
  result: Result,
): Promise<void> {
  const tournament = await tx.get(tournaments, pairing.tournament);
  if (!tournament?.bracket || tournament.ended) return;
  await advance(
    tx,
    tournament,
    afterDuel(tournament.bracket, pairing.index, verdictOf(result), tx.now),
  );
}

export const tournamentAlarm = alarm(tournaments, (tx, tournament, id, steadySince) => {
  const { ended, bracket, startsAt, entrants } = tournament;
  if (ended) return tx.put(tournaments, id, undefined);
  if (bracket) return advance(tx, tournament, callTime(bracket, tx.now, steadySince));
  if (startsAt === null) return close(tx, tournament, "unstarted");
  return entrants.length < PLAYERS.min
    ? close(tx, tournament, "too-few")
    : makeDraw(tx, tournament);
});
