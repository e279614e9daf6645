import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { counts, type Result } from "../../game/match/match.ts";
import { NEWCOMER, rate } from "../../game/ratings/rating.ts";
import { NO_RESULTS, outcomeFor, tallied } from "../../game/ratings/tally.ts";
import { isRateable } from "../../game/rules/format.ts";
import { eachSide, type Pair, rivalOf, type Side } from "../../game/rules/move.ts";
import { type DuelRecord, type MatchRecord, matches } from "../matches/match.ts";
import { isHiding } from "../players/listing.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { countRatedDuel } from "./limits.ts";
import { type Ladder, type Standing, standingId, standings } from "./standing.ts";

export async function currentLadder(tx: Transaction, guildId: string): Promise<Ladder> {
  return { guildId, season: (await serverOf(tx, guildId)).season };
}

async function currentStanding(
  tx: Transaction,
  session: Session,
  guildId: string,
): Promise<Standing> {
  const ladder = await currentLadder(tx, guildId);
  const { player } = session;
  const found = await tx.get(standings, standingId(ladder, player));
  if (found) return found;
  const barred = await isBarred(tx, guildId, session.userId);
  const hidden = barred || (await isHiding(tx, session.userId));
  return { ...ladder, player, duels: null, soloWins: {}, hidden, barred };
}

function save(tx: Transaction, standing: Standing): void {
  tx.put(standings, standingId(standing, standing.player), standing);
}

/** Each duel is one rating period, in the season in which it ends. */
export async function rateDuel(
  tx: Transaction,
  guildId: string,
  players: Pair<Session>,
  winner: Side | null,
): Promise<DuelRecord["ratings"]> {
  await countRatedDuel(tx, guildId, [players[0].userId, players[1].userId]);
  const rows = await Promise.all(eachSide((side) => currentStanding(tx, players[side], guildId)));
  const before = eachSide((side) => rows[side].duels?.rating ?? NEWCOMER);
  return eachSide((side) => {
    const outcome = outcomeFor(side, winner);
    const rating = rate(before[side], [{ rival: before[rivalOf(side)], outcome }]);
    const tally = tallied(rows[side].duels?.tally ?? NO_RESULTS, outcome);
    const duels = { rating, tally, lastAt: tx.now };
    save(tx, { ...rows[side], duels });
    return { before: before[side].rating, after: rating.rating };
  });
}

export async function enterResult(tx: Transaction, match: MatchRecord, result: Result) {
  const guildId = homeOf(match.venue);
  if (guildId === null || !counts(result)) return;
  const [first, second] = await Promise.all(eachSide((side) => sessionOf(tx, match.players[side])));
  if (match.kind !== "solo") {
    if (!first || !second || match.unrated) return;
    const ratings = await rateDuel(tx, guildId, [first, second], result.winner);
    tx.put(matches, match.id, { ...match, ratings });
  } else if (first && result.winner === 0 && !match.private && isRateable(match.format)) {
    const standing = await currentStanding(tx, first, guildId);
    const { level } = match.computer;
    const soloWins = { ...standing.soloWins, [level]: (standing.soloWins[level] ?? 0) + 1 };
    save(tx, { ...standing, soloWins });
  }
}

/** In the current season. */
export async function ratingOf(tx: Transaction, guildId: string, player: string): Promise<number> {
  const standing = await tx.get(standings, standingId(await currentLadder(tx, guildId), player));
  return (standing?.duels?.rating ?? NEWCOMER).rating;
}

/** Lists or hides a player's rows, after a bar or their own choice has changed. A bar rewrites no past season. */
export async function relist(tx: Transaction, session: Session): Promise<void> {
  const hiding = await isHiding(tx, session.userId);
  for (const standing of await recordsOf(tx, standings, session.player)) {
    const archived = standing.season < (await serverOf(tx, standing.guildId)).season;
    const barred = archived
      ? standing.barred
      : await isBarred(tx, standing.guildId, session.userId);
    const hidden = hiding || barred;
    if (hidden !== standing.hidden || barred !== standing.barred)
      save(tx, { ...standing, hidden, barred });
  }
}
