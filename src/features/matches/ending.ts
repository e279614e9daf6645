import type { Transaction } from "../../db/transaction.ts";
import { isAssigned, isSlow, type Result } from "../../game/match/match.ts";
import { progressOf } from "../../game/match/replay.ts";
import { withResultCall } from "../../game/match/turns.ts";
import { FORMATS } from "../../game/rules/format.ts";
import type { Side } from "../../game/rules/move.ts";
import { scoreText } from "../../game/rules/score.ts";
import { reportResult } from "../results/report.ts";
import type { GameResult } from "../results/result.ts";
import { recordResult, seriesAfter } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";

/** What a duel gains as it ends. */
export async function concluded(
  tx: Transaction,
  match: MatchRecord,
  voidedBy?: Side,
): Promise<MatchRecord> {
  if (match.kind === "solo" || !match.result) return match;
  const unplayed = isAssigned(match) && match.rounds === "";
  const unrated = match.unrated ?? (unplayed ? "walkover" : null);
  const duel = { ...match, unrated, series: await seriesAfter(tx, match, match.result) };
  return isSlow(duel) ? withResultCall(duel, tx.now, voidedBy) : duel;
}

/** Enters the result of a saved match wherever it counts, and reports it. */
export async function enterEnding(
  tx: Transaction,
  match: MatchRecord,
  result: Result,
): Promise<MatchRecord> {
  await recordResult(tx, match, result);
  let finished = match;
  for (const listener of tx.hooks(matchEnded)) {
    await listener(tx, finished, result);
    // It may have left data on the match.
    finished = (await tx.get(matches, match.id)) ?? finished;
  }
  await reportResult(tx, describeResult(finished, result), match.kind === "duel" && match.followed);
  return finished;
}

function describeResult(match: MatchRecord, { ending, winner }: Result): GameResult {
  const { id, kind, venue, players } = match;
  const duel = match.kind === "solo" ? null : match;
  return {
    id,
    kind: duel?.event?.kind ?? kind,
    guildId: venue.guildId,
    channelId: venue.channelId,
    players: duel ? players : [players[0]],
    winner: winner === null ? null : players[winner],
    ending,
    score: scoreText(FORMATS[match.format], progressOf(match).score),
    stakes: duel?.stakes ?? null,
    rated: Boolean(duel?.ratings),
  };
}
