import type { Side } from "../rules/move.ts";
import type { Outcome } from "./rating.ts";

export type Tally = Readonly<Record<Outcome, number>>;

export const NO_RESULTS: Tally = { win: 0, loss: 0, draw: 0 };

export function outcomeFor(side: Side, winner: Side | null): Outcome {
  if (winner === null) return "draw";
  return winner === side ? "win" : "loss";
}

export function tallied(tally: Tally, outcome: Outcome): Tally {
  return { ...tally, [outcome]: tally[outcome] + 1 };
}

export function played({ win, loss, draw }: Tally): number {
  return win + loss + draw;
}
