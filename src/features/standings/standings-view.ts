import type { Transaction } from "../../db/transaction.ts";
import { claimants } from "../../game/ratings/title.ts";
import { DAY } from "../../runtime/clock.ts";
import { type Contestant, contestant } from "../players/names.ts";
import { serverOf } from "../servers/server.ts";
import {
  type Ladder,
  meritIn,
  type Ranking,
  rankingIndex,
  type Standing,
  standingId,
  standings,
} from "./standing.ts";

const PAGE_SIZE = 10;

export const IDLE_DAYS = 30;

export interface Placing {
  /** Equal players share a place. */
  readonly place: number;
  readonly standing: Standing;
}

export interface RankedRow extends Placing {
  readonly who: Contestant;
  readonly own: boolean;
  /** Has not duelled for a while, in a season that is still running. */
  readonly idle: boolean;
  /** For a medal. It is their place, unless a season has ended and its title went past somebody. */
  readonly rank: number | null;
}

export interface StandingsView extends Ladder {
  readonly ranking: Ranking;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly RankedRow[];
  /** The viewer's row, where it is listed but not on this page. */
  readonly below: RankedRow | null;
}

/** Null for a player who is not listed. Their place is counted unless it is `known`. */
export async function placingOf(
  tx: Transaction,
  ladder: Ladder,
  ranking: Ranking,
  player: string,
  known?: number,
): Promise<Placing | null> {
  const standing = await tx.get(standings, standingId(ladder, player));
  const merit = standing ? meritIn(ranking, standing) : null;
  if (!standing || merit === null) return null;
  return {
    standing,
    place: known ?? 1 + (await tx.countAbove(rankingIndex(ladder, ranking), merit)),
  };
}

/** Part of an index, highest first, with each entry's place in the whole. */
export async function placedFrom(tx: Transaction, index: string, offset: number, limit: number) {
  const listed = await tx.range(index, { descending: true, offset, limit });
  // Counting is slow in a long table, and only a tie with the page before needs it.
  const above = offset > 0 && listed[0] ? await tx.countAbove(index, listed[0].score) : 0;
  return listed.map((entry) => {
    const first = listed.findIndex(({ score }) => score === entry.score);
    return { ...entry, place: 1 + (first === 0 ? above : offset + first) };
  });
}

/** The nearest page that there is of an index. */
export async function pageOf(tx: Transaction, index: string, wanted: number) {
  const pages = Math.max(1, Math.ceil((await tx.countAbove(index, -1)) / PAGE_SIZE));
  const page = Math.min(Math.max(wanted, 1), pages);
  return { page, pages, entries: await placedFrom(tx, index, (page - 1) * PAGE_SIZE, PAGE_SIZE) };
}

export async function viewStandings(
  tx: Transaction,
  ladder: Ladder,
  ranking: Ranking,
  wantedPage: number,
  viewer: string | null,
): Promise<StandingsView> {
  const index = rankingIndex(ladder, ranking);
  const { page, pages, entries } = await pageOf(tx, index, wantedPage);
  const running = ladder.season === (await serverOf(tx, ladder.guildId)).season;
  const isIdle = ({ duels }: Standing) =>
    running && ranking === "duels" && duels !== null && tx.now - duels.lastAt >= IDLE_DAYS * DAY;

  const rowOf = async (player: string, place?: number): Promise<RankedRow | null> => {
    const placing = await placingOf(tx, ladder, ranking, player, place);
    const who = await contestant(tx, player, ladder.guildId);
    return (
      placing && {
        ...placing,
        who,
        own: player === viewer,
        idle: isIdle(placing.standing),
        rank: placing.place,
      }
    );
  };
  const rows = (await Promise.all(entries.map(({ member, place }) => rowOf(member, place)))).filter(
    (row) => row !== null,
  );
  const below = viewer === null || rows.some(({ own }) => own) ? null : await rowOf(viewer);
  const view = { ...ladder, ranking, page, pages, rows, below };
  return running || ranking !== "duels" ? view : rankedFromChampion(view);
}

/** Gold goes with the title, so those whom it passed over have no medal. */
function rankedFromChampion(view: StandingsView): StandingsView {
  const top = view.page === 1 ? view.rows : [];
  const [champion] = claimants(
    top.flatMap((row) => (row.standing.duels ? { ...row.standing.duels, row } : [])),
  ).map(({ row }) => row);
  if (!champion && view.pages === 1) return view;
  const behind = top.filter((row) => champion && row !== champion && row.place >= champion.place);
  const ranked = (row: RankedRow) => {
    const rank = behind.includes(row)
      ? 2 + behind.findIndex(({ place }) => place === row.place)
      : null;
    return { ...row, rank: row === champion ? 1 : rank };
  };
  return { ...view, rows: view.rows.map(ranked), below: view.below && ranked(view.below) };
}
