import { plural } from "./numbers.ts";

/** The few lines under a finished match. */
export const story = {
  turningPoint: (name: string, chance: string, score: string, round: number) =>
    `Turning point: round ${round}, at ${score}, with ${name} down to a ${chance} chance.`,
  neverBehind: (name: string) => `${name} was never behind.`,
  saved: (name: string, points: number) =>
    plural(points, {
      one: `${name} saved a match point.`,
      other: `${name} saved ${points} match points.`,
    }),
  longestRun: (name: string, points: number) => `Longest run: ${points} points, by ${name}.`,
  /** `habit` is one of `game.habits`. */
  giveaway: (name: string, habit: string, followed: number, chances: number) =>
    `A habit gave ${name} away: ${habit} (${followed} times in ${chances}).`,
  chart: (name: string) => `The chance of a win for ${name}:`,
};
