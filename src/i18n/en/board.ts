import { chanceIn } from "../numbers.ts";

export const board = {
  title: (first: string, second: string) => `${first} vs ${second}`,
  deletedPlayer: "Deleted player",
  chooseThrow: "Choose your throw.",
  threw: (name: string, move: string) => `${name}: ${move}`,
  round: (round: number) => `Round ${round}`,
  roundsPlayed: (rounds: number) =>
    `${rounds.toLocaleString("en")} ${rounds === 1 ? "round" : "rounds"}`,

  wins: (name: string) => `${name} wins`,
  draw: "A draw",
  noResult: "No result",
  resigned: (name: string) => `${name} resigned.`,
  outOfTime: (name: string) => `${name} ran out of time.`,
  voided: "Voided by a moderator.",
  outOfRounds: (rounds: number) => `The limit is ${rounds.toLocaleString("en")} rounds.`,
  abandoned: "Called off before the first round.",
  lapsed: "Nobody came back to it.",

  commitment: (digits: string) => `Commitment ${digits}`,
  seed: (seed: string) => `Seed ${seed}`,
  /** Whole percents, except where that would round a chance to nothing or to a certainty. */
  chance: (fraction: number) => chanceIn("en", fraction),

  record: "Match record",
  resign: "Resign",
  rematch: "Rematch",
};
