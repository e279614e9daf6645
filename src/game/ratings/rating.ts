import glicko2 from "glicko2-lite";

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const OUTCOMES = ["win", "loss", "draw"] as const;

export type Outcome = (typeof OUTCOMES)[number];

/**
 * Skill differs little in this game, so no deviation is ever above a newcomer's. At the usual 350,
 * the last duel of a short series would outweigh those before it.
 */
export const NEWCOMER: Rating = { rating: 1500, deviation: 80, volatility: 0.06 };

const POINTS: Record<Outcome, number> = { win: 1, loss: 0, draw: 0.5 };

/** One Glicko-2 rating period. */
export function rate(own: Rating, games: readonly { rival: Rating; outcome: Outcome }[]): Rating {
  const { rating, rd, vol } = glicko2(
    own.rating,
    own.deviation,
    own.volatility,
    games.map(({ rival, outcome }) => [rival.rating, rival.deviation, POINTS[outcome]]),
    { tau: 0.5 },
  );
  return { rating, deviation: Math.min(rd, NEWCOMER.deviation), volatility: vol };
}
