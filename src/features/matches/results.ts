import type { Transaction } from "../../db/transaction.ts";
import { counts, type Result } from "../../game/match/match.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { NO_RESULTS, outcomeFor, type Tally, tallied } from "../../game/ratings/tally.ts";
import { type Pair, SIDES, type Side } from "../../game/rules/move.ts";
import { saveSession, sessionOf } from "../players/people.ts";
import { careerOf, careers, rivalries, tallyFor } from "./career.ts";
import type { MatchRecord } from "./match.ts";

const RECENT_MATCHES = 10;

/** Frees the players, and enters the result in their careers. */
export async function recordResult(tx: Transaction, match: MatchRecord, result: Result) {
  for (const side of SIDES) {
    const session = await sessionOf(tx, match.players[side]);
    if (!session) continue;
    saveSession(tx, { ...session, [match.kind === "solo" ? "solo" : "duel"]: null });
    if (counts(result)) await addToCareer(tx, session.player, match, side, result);
  }
  if (match.kind === "solo" || !counts(result)) return;
  const tally = tallied(await headToHead(tx, match.players), outcomeFor(0, result.winner));
  tx.put(rivalries, rivalryId(match.players), { players: match.players, tally });
}

async function addToCareer(
  tx: Transaction,
  player: string,
  match: MatchRecord,
  side: Side,
  result: Result,
): Promise<void> {
  const career = await careerOf(tx, player);
  const outcome = outcomeFor(side, result.winner);
  const level = match.kind === "solo" && match.computer.level;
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
