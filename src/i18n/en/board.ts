import { chance, number, plural } from "./numbers.ts";

export const board = {
  title: (first: string, second: string) => `${first} vs ${second}`,
  deletedPlayer: "Deleted player",
  chooseThrow: "Choose your throw.",
  threw: (name: string, move: string) => `${name}: ${move}`,
  round: (round: number) => `Round ${number(round)}`,
  roundsPlayed: (rounds: number) =>
    plural(rounds, { one: "1 round", other: `${number(rounds)} rounds` }),

  wins: (name: string) => `${name} wins`,
  draw: "A draw",
  noResult: "No result",
  resigned: (name: string) => `${name} resigned.`,
  outOfTime: (name: string) => `${name} ran out of time.`,
  voided: "Voided by a moderator.",
  outOfRounds: (rounds: number) => `The limit is ${number(rounds)} rounds.`,
  abandoned: "Called off before the first round.",
  lapsed: "Nobody came back to it.",

  commitment: (digits: string) => `Commitment ${digits}`,
  seed: (seed: string) => `Seed ${seed}`,
  chance,

  record: "Match record",
  resign: "Resign",
  rematch: "Rematch",
};
