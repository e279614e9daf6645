import type { Transaction } from "../../db/transaction.ts";
import type { Rating } from "../../game/ratings/rating.ts";
import { homeOf, type Visit } from "../players/people.ts";
import type { Session } from "../players/session.ts";
import { currentLadder } from "../standings/ladder.ts";
import { standingId, standings } from "../standings/standing.ts";
import { type Placing, placingOf } from "../standings/standings-view.ts";
import { type Career, careers, NO_CAREER } from "./career.ts";
import { type MatchRecord, matches } from "./match.ts";
import { currentMatch, isHere, type Seat, seatOf } from "./seat.ts";

/** What a visitor may learn about a player. */
export interface Profile {
  readonly career: Career;
  /** In this server's current season. */
  readonly duels: Placing | null;
  readonly solo: Placing | null;
  /** Their own rating, for a visitor who has no place in the table. */
  readonly unlistedRating: Rating | null;
  readonly live: MatchRecord | null;
  /** Newest first. */
  readonly recent: readonly Seat[];
}

export async function profileOf(tx: Transaction, visit: Visit, session: Session): Promise<Profile> {
  const self = session.userId === visit.person.id;
  // Other people see only what was played in public, and here.
  const visible = (match: MatchRecord | undefined): match is MatchRecord =>
    match !== undefined && (self || (!match.private && isHere(match, visit)));

  // The channel may be one that the visitor cannot see, and stakes are people's own words.
  const shown = (match: MatchRecord): MatchRecord =>
    !match.duel || self || match.venue.channelId === visit.channelId
      ? match
      : { ...match, duel: { ...match.duel, stakes: null } };

  const { player } = session;
  const career = (await tx.get(careers, player)) ?? NO_CAREER;
  const live = await currentMatch(tx, session, visit);
  const recent = await Promise.all(career.recent.map((id) => tx.get(matches, id)));
  const home = homeOf(visit);
  const ladder = home === null ? null : await currentLadder(tx, home);
  const own = ladder && self ? await tx.get(standings, standingId(ladder, player)) : undefined;
  return {
    career,
    unlistedRating: (own?.hidden && own.duels?.rating) || null,
    duels: ladder && (await placingOf(tx, ladder, "duels", player)),
    solo: ladder && (await placingOf(tx, ladder, "solo", player)),
    live: visible(live) ? shown(live) : null,
    recent: recent.filter(visible).map((match) => seatOf(shown(match), player)),
  };
}
