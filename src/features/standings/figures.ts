import type { Transaction } from "../../db/transaction.ts";
import type { Level } from "../../game/opponents/levels.ts";
import { NO_RESULTS, type Tally } from "../../game/ratings/tally.ts";
import { shownRating } from "../../game/ratings/title.ts";
import { careerOf } from "../matches/career.ts";
import { sessionOf, sessions } from "../players/session.ts";
import { currentLadder } from "./ladder.ts";
import { type Ladder, rankingIndex } from "./standing.ts";
import { placedFrom, placingOf } from "./standings-view.ts";

/** A row of a server's table of duels. */
export interface StandingsRow {
  /** From 1. Equal ratings share a place. */
  readonly place: number;
  readonly userId: string;
  readonly rating: number;
  /** That season's rated duels. */
  readonly rated: Tally;
}

/** What `/rps stats` shows of a player to anyone else. */
export interface PlayerStats {
  readonly userId: string;
  /** In this server's current season. Null for someone who is not in its table: unrated, hidden or barred. */
  readonly rating: number | null;
  /** Null with `rating`. */
  readonly place: number | null;
  /** This season's rated duels here. All zero where `rating` is null. */
  readonly rated: Tally;
  /** This and the rest are of their whole career, in every server. */
  readonly duels: Tally;
  /** Against each level of the computer that they have played. */
  readonly solo: Partial<Record<Level, Tally>>;
  /** Wins in a row. */
  readonly streak: { readonly current: number; readonly best: number };
  /** Tournaments won. */
  readonly titles: number;
}

async function figuresOf(tx: Transaction, ladder: Ladder, player: string, place?: number) {
  const placing = await placingOf(tx, ladder, "duels", player, place);
  const duels = placing?.standing.duels;
  return duels ? { place: placing.place, rating: shownRating(duels), rated: duels.tally } : null;
}

export async function statsOf(
  tx: Transaction,
  userId: string,
  guildId: string | null,
): Promise<PlayerStats | null> {
  const session = await tx.get(sessions, userId);
  if (!session) return null;
  const { duels, solo, streak, titles } = await careerOf(tx, session.player);
  const listed =
    guildId === null ? null : await figuresOf(tx, await currentLadder(tx, guildId), session.player);
  const here = listed ?? { place: null, rating: null, rated: NO_RESULTS };
  return { userId, ...here, duels, solo, streak, titles };
}

/** Of the current season, unless another is named. */
export async function standingsOf(
  tx: Transaction,
  guildId: string,
  { season, offset, limit }: { season?: number; offset: number; limit: number },
): Promise<StandingsRow[]> {
  const ladder = season ? { guildId, season } : await currentLadder(tx, guildId);
  const entries = await placedFrom(tx, rankingIndex(ladder, "duels"), offset, limit);
  const rows = entries.map(async ({ member, place }) => {
    const [figures, session] = await Promise.all([
      figuresOf(tx, ladder, member, place),
      sessionOf(tx, member),
    ]);
    return figures && session && { userId: session.userId, ...figures };
  });
  return (await Promise.all(rows)).flatMap((row) => row ?? []);
}
