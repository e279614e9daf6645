import { MOVES, type Move, type Pair } from "../rules/move.ts";

/** Finished rounds, a digit each: three times the first throw plus the second, rock being 0. */
export type Rounds = string;

export const ROUNDS_PATTERN = /^[0-8]*$/;

const THROWS = MOVES.flatMap((first) => MOVES.map((second): Pair<Move> => [first, second]));

export function writeRound([first, second]: Pair<Move>): Rounds {
  return String(3 * MOVES.indexOf(first) + MOVES.indexOf(second));
}

export function readRounds(rounds: Rounds): Pair<Move>[] {
  return rounds.split("").map((digit) => {
    const throws = THROWS[Number(digit)];
    if (!throws) throw new RangeError("Rounds are written with the digits 0 to 8");
    return throws;
  });
}
