import type { Rating } from "./rating.ts";
import type { Tally } from "./tally.ts";

export const WINS_FOR_A_TITLE = 3;

export const SHORTFALLS = ["few-wins", "no-winning-record"] as const;

/** A player's season of rated duels. */
export interface SeasonRecord {
  readonly rating: Rating;
  readonly tally: Tally;
  /** When the last of them ended. */
  readonly lastAt: number;
}

/** What a table shows is what it is ordered by. */
export const shownRating = ({ rating }: SeasonRecord) => Math.round(rating.rating);

/** What keeps a record from a season's title, if anything does. */
export function shortfallOf({ win, loss }: Tally): (typeof SHORTFALLS)[number] | null {
  if (win < WINS_FOR_A_TITLE) return "few-wins";
  return win > loss ? null : "no-winning-record";
}

/** Those who may hold the title, best first. On equal ratings: more wins, then who got there first. */
export function claimants<T extends SeasonRecord>(table: readonly T[]): T[] {
  return table
    .filter(({ tally }) => shortfallOf(tally) === null)
    .sort(
      (a, b) => shownRating(b) - shownRating(a) || b.tally.win - a.tally.win || a.lastAt - b.lastAt,
    );
}
