import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/notice.ts";
import { type Bracket, championOf, PLAYERS } from "../../game/bracket/bracket.ts";
import {
  afterDuel,
  callTime,
  newlyDue,
  seededBracket,
  verdictOf,
} from "../../game/bracket/knockout.ts";
import type { Result } from "../../game/match/match.ts";
import { careerOf, careers } from "../matches/career.ts";
import type { MatchRecord } from "../matches/match.ts";
import { amendServer } from "../servers/server.ts";
import { ratingOf } from "../standings/ladder.ts";
import { championPost, pairingCall } from "./announcements.ts";
import { type Tournament, tournaments } from "./tournament.ts";

/** Every change to a bracket comes through here: it calls the pairings due, and crowns the champion. */
export async function advance(tx: Transaction, tournament: Tournament, bracket: Bracket) {
  const { id, entrants } = tournament;
  const pairings = newlyDue(tournament.bracket, bracket);
  if (pairings.length > 0) pairingCall.queue(tx, { tournament: id, pairings });

  const seed = championOf(bracket);
  const champion = seed === null ? undefined : entrants[seed];
  if (!champion) return void revise(tx, tournaments, { ...tournament, bracket });

  const career = await careerOf(tx, champion);
  tx.put(careers, champion, { ...career, titles: career.titles + 1 });
  championPost.queue(tx, { tournament: id });
  await close(tx, { ...tournament, bracket }, "won");
}

export async function close(
  tx: Transaction,
  tournament: Tournament,
  why: NonNullable<Tournament["ended"]>["why"],
): Promise<void> {
  revise(tx, tournaments, { ...tournament, ended: { at: tx.now, why } });
  await amendServer(tx, tournament.guildId, { tournament: null });
}

/** Seeds by this season's rating. The sort is stable, so equals keep the order in which they joined. */
export async function seedBracket(tx: Transaction, tournament: Tournament): Promise<void> {
  const rated = await Promise.all(
    tournament.entrants.map(async (player) => ({
      player,
      rating: await ratingOf(tx, tournament.guildId, player),
    })),
  );
  const entrants = rated.sort((a, b) => b.rating - a.rating).map(({ player }) => player);
  await advance(tx, { ...tournament, entrants }, seededBracket(entrants.length, tx.now));
}

export async function pairingEnded(tx: Transaction, match: MatchRecord, result: Result) {
  if (match.kind !== "pairing") return;
  const { pairing } = match;
  const tournament = await tx.get(tournaments, pairing.tournament);
  if (!tournament?.bracket || tournament.ended) return;
  const bracket = afterDuel(tournament.bracket, pairing.index, verdictOf(result), tx.now);
  await advance(tx, tournament, bracket);
}

export const tournamentAlarm = alarm(tournaments, (tx, tournament, id, steadySince) => {
  const { ended, bracket, startsAt, entrants } = tournament;
  if (ended) return tx.put(tournaments, id, undefined);
  if (bracket) return advance(tx, tournament, callTime(bracket, tx.now, steadySince));
  if (startsAt === null) return close(tx, tournament, "unstarted");
  return entrants.length < PLAYERS.min
    ? close(tx, tournament, "too-few")
    : seedBracket(tx, tournament);
});
