import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { steadyIn } from "../../discord/messages/outages.ts";
import { type Bracket, championOf, type Pairing, PLAYERS } from "../../game/bracket/bracket.ts";
import {
  afterDuel,
  callTime,
  newlyDue,
  seededBracket,
  verdictOf,
  withPairing,
} from "../../game/bracket/knockout.ts";
import type { Result } from "../../game/match/match.ts";
import { startClock } from "../../game/match/timing.ts";
import { careerOf, careers } from "../matches/career.ts";
import { DUEL_PATIENCE } from "../matches/duel.ts";
import { type MatchRecord, matches } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { amendServer } from "../servers/server.ts";
import { ratingOf } from "../standings/ladder.ts";
import { calledOffPost, championPost, pairingCall, withdrawnCall } from "./announcements.ts";
import { cupWon } from "./hooks.ts";
import { type Tournament, tournaments } from "./tournament.ts";

/** Every change to a bracket comes through here: it calls the pairings due, and crowns the champion. */
export async function advance(tx: Transaction, tournament: Tournament, bracket: Bracket) {
  const { id, entrants, channelId, revision } = tournament;
  const pairings = newlyDue(tournament.bracket, bracket);
  if (pairings.length > 0) pairingCall.owe(tx, channelId, { tournament: id, revision, pairings });

  const seed = championOf(bracket);
  const champion = seed === null ? undefined : entrants[seed];
  if (!champion) return void revise(tx, tournaments, { ...tournament, bracket });

  const career = await careerOf(tx, champion);
  tx.put(careers, champion, { ...career, titles: career.titles + 1 });
  championPost.owe(tx, channelId, { tournament: id });
  for (const listener of tx.hooks(cupWon)) await listener(tx, tournament, champion);
  await close(tx, { ...tournament, bracket }, "won");
}

export async function close(
  tx: Transaction,
  tournament: Tournament,
  why: NonNullable<Tournament["ended"]>["why"],
): Promise<void> {
  revise(tx, tournaments, { ...tournament, ended: { at: tx.now, why } });
  await amendServer(tx, tournament.guildId, { tournament: null });
  const { id, bracket, channelId, calls } = tournament;
  if (why === "won" || !bracket) return;

  calledOffPost.owe(tx, channelId, { tournament: id });
  for (const call of calls) withdrawnCall.owe(tx, call.channelId, { tournament: id, ...call });
  // The pairings being played carry on as ordinary duels.
  for (const pairing of bracket.pairings) {
    const match = await duelOf(tx, pairing);
    if (match?.kind !== "pairing") continue;
    const timing = { ...match.timing, ...DUEL_PATIENCE };
    await saveMatch(tx, startClock({ ...match, kind: "duel", timing }, tx.now));
  }
}

export async function duelOf(tx: Transaction, pairing: Pairing | undefined) {
  return tx.getIfSound(matches, pairing?.state === "playing" ? pairing.match : null);
}

/** The bracket, with each pairing whose match is damaged or gone due again. */
export async function checked(tx: Transaction, start: Bracket): Promise<Bracket> {
  let bracket = start;
  for (const [index, pairing] of start.pairings.entries()) {
    if (pairing.state !== "playing") continue;
    bracket = (await duelOf(tx, pairing))
      ? withPairing(bracket, index, { ...pairing, checkedAt: tx.now })
      : afterDuel(bracket, index, null, tx.now);
  }
  return bracket;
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
  const tournament = await tx.getIfSound(tournaments, pairing.tournament);
  if (!tournament?.bracket || tournament.ended) return;
  const bracket = afterDuel(tournament.bracket, pairing.index, verdictOf(match, result), tx.now);
  await advance(tx, tournament, bracket);
}

export const tournamentAlarm = alarm(tournaments, async (tx, tournament, id, steadySince) => {
  const { ended, bracket, startsAt, entrants } = tournament;
  if (ended) return tx.put(tournaments, id, undefined);
  // Nobody could press a button, so there is nothing to call them to.
  if (steadySince === null) return;
  if (bracket) {
    const steady = await steadyIn(tx, steadySince, [tournament.channelId]);
    const decided = callTime(await checked(tx, bracket), tx.now, steady);
    return decided ? advance(tx, tournament, decided) : close(tx, tournament, "unreachable");
  }
  if (startsAt === null) return close(tx, tournament, "unstarted");
  return entrants.length < PLAYERS.min
    ? close(tx, tournament, "too-few")
    : seedBracket(tx, tournament);
});
