import { type Rounds, readRounds } from "../match/rounds.ts";
import { isMove } from "../rules/move.ts";
import { easyHabit, easyOpponent } from "./easy.ts";
import type { Habit } from "./habits.ts";
import { hardOpponent, remembering } from "./hard.ts";
import type { Opponent, Reader } from "./opponent.ts";
import { randomOpponent } from "./random.ts";

export const LEVELS = ["random", "easy", "hard"] as const;

/** How the computer plays. */
export type Level = (typeof LEVELS)[number];

/** The order in which wins against them count. */
export const LEVELS_BY_MERIT: readonly Level[] = ["hard", "random", "easy"];

/** How many of a player's earlier rounds it begins with. */
export const REMEMBERED_ROUNDS = 100;

type Create = (seed: string, memory: Rounds) => Opponent | Reader;

/** Every version of each level, oldest first. Stored matches replay them, so only ever append. */
const VERSIONS: Record<Level, readonly Create[]> = {
  random: [randomOpponent],
  easy: [easyOpponent],
  hard: [hardOpponent, (seed, memory) => remembering(hardOpponent(seed), readRounds(memory))],
};

export const remembers = (level: Level, version: number) => level === "hard" && version > 1;

/** All that is needed to repeat a computer's throws. */
export interface Computer {
  readonly level: Level;
  readonly version: number;
  readonly seed: string;
  /** The player's earlier rounds against the computer. Only they may see it. */
  readonly memory: Rounds;
}

export function isLevel(value: unknown): value is Level {
  return LEVELS.some((level) => level === value);
}

export function isKnown(level: Level, version: number): boolean {
  return VERSIONS[level][version - 1] !== undefined;
}

/** What to reveal after the match. Only `easy` has one. */
export function habitOf({ level, seed }: Computer): Habit | null {
  return level === "easy" ? easyHabit(seed) : null;
}

export function newestComputer(level: Level, seed: string, earlier: Rounds = ""): Computer {
  const version = VERSIONS[level].length;
  return { level, version, seed, memory: remembers(level, version) ? earlier : "" };
}

export function opponentFor({ level, version, seed, memory }: Computer): Opponent | Reader {
  const create = VERSIONS[level][version - 1];
  if (!create) throw new RangeError(`This release has no version ${version} of the ${level} level`);
  return create(seed, memory);
}

/**
 * Creates a computer player. The same level, seed and rounds always give the same throws.
 * @throws RangeError for an unknown level, TypeError for a seed that is not a string.
 */
export function createOpponent(level: Level, seed: string): Opponent {
  if (!isLevel(level)) {
    throw new RangeError(`Unknown level ${JSON.stringify(level)}: use ${LEVELS.join(", ")}`);
  }
  if (typeof seed !== "string") throw new TypeError("The seed must be a string");

  const opponent = opponentFor(newestComputer(level, seed));
  return {
    next: () => opponent.next(),
    observe(own, theirs) {
      if (!isMove(own) || !isMove(theirs)) {
        throw new RangeError("observe() takes two of rock, paper and scissors");
      }
      opponent.observe(own, theirs);
    },
  };
}
