import glicko2 from "glicko2-lite";

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const OUTCOMES = ["win", "loss", "draw"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const NEWCOMER: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A rating less certain than this is marked as provisional. */
const SETTLED_DEVIATION = 110;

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
  return { rating, deviation: rd, volatility: vol };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > SETTLED_DEVIATION;
}

/** What a player has shown themselves to be worth at least. One lucky win does not top a table. */
export function provenRating({ rating, deviation }: Rating): number {
  return rating - 2 * deviation;
}
