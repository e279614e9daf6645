import { type Computer, opponentFor } from "../opponents/levels.ts";
import { MOVES, type Move } from "../rules/move.ts";
import { type Rounds, readRounds } from "./rounds.ts";

export interface Forecast {
  /** From 1. */
  readonly round: number;
  /** The player's likeliest throw, or null if all three were alike. */
  readonly expected: Move | null;
  readonly chance: number;
  readonly thrown: Move;
  readonly answer: Move;
}

/** What the computer forecast before each round, by playing the match again. None, if it makes none. */
export function forecastsOf(computer: Computer, rounds: Rounds): Forecast[] {
  const reader = opponentFor(computer);
  if (!("forecast" in reader)) return [];
  return readRounds(rounds).map(([thrown, answer], index) => {
    const chances = reader.forecast();
    reader.observe(answer, thrown);
    const chance = Math.max(...chances);
    const expected = chance > Math.min(...chances) ? MOVES[chances.indexOf(chance)] : null;
    return { round: index + 1, expected: expected ?? null, chance, thrown, answer };
  });
}
