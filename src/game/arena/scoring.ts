import type { Match, Result } from "../match/match.ts";
import { progressOf } from "../match/replay.ts";
import { winChance } from "../rules/chance.ts";
import { FORMATS, type FormatName, MEAN_ROUNDS } from "../rules/format.ts";
import { rivalOf, type Side } from "../rules/move.ts";

/** One entrant's evening. */
export interface Card {
  readonly points: number;
  readonly duels: number;
  /** In play. */
  readonly wins: number;
  readonly streak: number;
  readonly longest: number;
  /** When the points last changed, in milliseconds from the start. */
  readonly scoredAt: number;
  /** The rivals whose forfeit has given a point. */
  readonly giftsFrom: readonly string[];
}

export const BLANK_CARD: Card = {
  points: 0,
  duels: 0,
  wins: 0,
  streak: 0,
  longest: 0,
  scoredAt: 0,
  giftsFrom: [],
};

/** From this win in a row, each scores two. */
export const ON_FIRE_AT = 3;

export const WINS_FOR_THE_TITLE = 3;

/** Brisk play. */
const SECONDS_A_ROUND = 3;

/** The shortest arena in which the title can be won. */
export const minutesFor = (format: FormatName) =>
  Math.ceil((WINS_FOR_THE_TITLE * MEAN_ROUNDS[format] * SECONDS_A_ROUND) / 60);

/** For whoever forfeits, so that giving up is never the quick way to the next duel. */
export const REST_MINUTES = 1;
export const REST = REST_MINUTES * 60_000;

/** `gift` is the rival's forfeit, of a duel that was not being won. */
export type Fate = "win" | "gift" | "no-win";

/** Who resigned or ran out of time, if anyone did. */
export function forfeiter({ ending, winner, quitter }: Result): Side | null {
  return quitter ?? (ending === "time" && winner !== null ? rivalOf(winner) : null);
}

/**
 * Null for a duel that counts for nothing. To give up while behind is to lose in play: otherwise
 * anyone could deny a rival their streak, and the title, by resigning at match point.
 */
export function fateOf(match: Match, result: Result, side: Side): Fate | null {
  const quitter = forfeiter(result);
  if (quitter === null)
    return result.ending !== "played" ? null : result.winner === side ? "win" : "no-win";
  if (quitter === side) return "no-win";
  return winChance(FORMATS[match.format], progressOf(match).score, side) > 0.5 ? "win" : "gift";
}

export function scored(card: Card, fate: Fate, rival: string, at: number): Card {
  const duels = card.duels + 1;
  if (fate === "no-win") return { ...card, duels, streak: 0 };
  if (fate === "gift") {
    if (card.giftsFrom.includes(rival)) return card;
    return {
      ...card,
      duels,
      points: card.points + 1,
      scoredAt: at,
      giftsFrom: [...card.giftsFrom, rival],
    };
  }
  const streak = card.streak + 1;
  const points = card.points + (streak >= ON_FIRE_AT ? 2 : 1);
  const longest = Math.max(streak, card.longest);
  return { ...card, duels, points, scoredAt: at, wins: card.wins + 1, streak, longest };
}

/** Room for the longest arena, within the 53 bits of a sorted index. */
const [POINTS, DUELS, MILLISECONDS] = [2 ** 14, 2 ** 14, 2 ** 23];

/**
 * Higher is better: enough wins for the title, so that forfeits put nobody above its winner; then more
 * points, then fewer duels, then whoever got there first. 0 before any duel.
 */
export function meritOf({ points, duels, wins, scoredAt }: Card): number {
  if (duels === 0) return 0;
  const rank = points + (wins >= WINS_FOR_THE_TITLE ? POINTS : 0);
  return (rank * DUELS + (DUELS - 1 - duels)) * MILLISECONDS + (MILLISECONDS - 1 - scoredAt);
}
