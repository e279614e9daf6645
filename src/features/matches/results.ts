import type { Transaction } from "../../db/transaction.ts";
import { counts, type Result } from "../../game/match/match.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { NO_RESULTS, outcomeFor, type Tally, tallied } from "../../game/ratings/tally.ts";
import { isRateable } from "../../game/rules/format.ts";
import { eachSide, type Pair, SIDES, type Side } from "../../game/rules/move.ts";
import { homeOf, saveSession, sessionOf } from "../players/people.ts";
import { countSoloWin, rateDuel } from "../standings/ladder.ts";
import { pairingEnded } from "../tournaments/advance.ts";
import { careers, NO_CAREER, rivalries, tallyFor } from "./career.ts";
import type { MatchRecord } from "./match.ts";

const RECENT_MATCHES = 10;

/** Frees the players and enters the result everywhere, in the commit that ends the match. */
export async function recordResult(
  tx: Transaction,
  match: MatchRecord,
  result: Result,
): Promise<MatchRecord> {
  const [first, second] = await Promise.all(eachSide((side) => sessionOf(tx, match.players[side])));
  for (const side of SIDES) {
    const session = [first, second][side];
    if (!session) continue;
    saveSession(tx, match.duel ? { ...session, duel: null } : { ...session, solo: null });
    if (counts(result)) await addToCareer(tx, session.player, match, side, result);
  }
  if (match.duel?.pairing) await pairingEnded(tx, match.duel.pairing, result);
  if (!counts(result) || !first) return match;

  const guildId = homeOf(match.venue);
  if (match.computer && guildId && result.winner === 0 && isRateable(match.format)) {
    await countSoloWin(tx, guildId, first, match.computer.level);
  }
  if (!match.duel || !second) return match;

  await addToRivalry(tx, [first.player, second.player], result.winner);
  if (!guildId || match.duel.unrated) return match;
  const ratings = await rateDuel(tx, guildId, [first, second], result.winner);
  return { ...match, duel: { ...match.duel, ratings } };
}

async function addToCareer(
  tx: Transaction,
  player: string,
  match: MatchRecord,
  side: Side,
  result: Result,
): Promise<void> {
  const career = (await tx.get(careers, player)) ?? NO_CAREER;
  const outcome = outcomeFor(side, result.winner);
  const level = match.computer?.level;
  const current = outcome === "win" ? career.streak.current + 1 : 0;
  const throws = { ...career.throws };
  for (const round of readRounds(match.rounds)) throws[round[side]] += 1;

  tx.put(careers, player, {
    ...career,
    duels: level ? career.duels : tallied(career.duels, outcome),
    solo: level
      ? { ...career.solo, [level]: tallied(career.solo[level] ?? NO_RESULTS, outcome) }
      : career.solo,
    streak: { current, best: Math.max(current, career.streak.best) },
    throws,
    recent: [match.id, ...career.recent].slice(0, RECENT_MATCHES),
  });
}

const rivalryId = (players: Pair<string>) => players.toSorted().join(":");

/** The first player's results against the second. */
export async function headToHead(tx: Transaction, players: Pair<string>): Promise<Tally> {
  const rivalry = await tx.get(rivalries, rivalryId(players));
  return rivalry ? tallyFor(players[0], rivalry) : NO_RESULTS;
}

async function addToRivalry(
  tx: Transaction,
  players: Pair<string>,
  winner: Side | null,
): Promise<void> {
  const tally = tallied(await headToHead(tx, players), outcomeFor(0, winner));
  tx.put(rivalries, rivalryId(players), { players, tally });
}
