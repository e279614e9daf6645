import { moveAt, roll } from "../opponents/dice.ts";
import { eachSide } from "../rules/move.ts";
import { type Duel, ended, sealedBy } from "./match.ts";
import { progressOf } from "./replay.ts";
import { writeRound } from "./rounds.ts";

/**
 * Ends a duel whose time is up. If both have thrown, the sealed throws are played and the rest are drawn
 * from `seed`, which gives each exactly their chance. Otherwise nobody wins.
 */
export function playedOut<D extends Duel>(duel: D, seed: string, now: number): D {
  if (duel.rounds === "") return ended(duel, "lapsed", null, now);
  let [played, drawn] = [duel, 0];
  for (; !progressOf(played).over; drawn++) {
    const throws = eachSide(
      (side) => sealedBy(duel, side)[drawn] ?? moveAt(roll(seed, `${drawn} ${side}`)),
    );
    played = { ...played, rounds: played.rounds + writeRound(throws) };
  }
  const { winner } = progressOf(played).score;
  const result = { ending: "lot", winner, quitter: null, at: now, drawn } as const;
  return { ...played, pending: null, result };
}
