import { randomInt } from "node:crypto";
import { MOVES, type Move, type Pair, roundWinner } from "./rules/move.ts";

/** Gives a number from 0 up to but not including 1, as `Math.random` does. */
export type RandomSource = () => number;

/** A multiple of three, so that no throw is favoured. */
const STEPS = 3 * 2 ** 32;

const secureRandom: RandomSource = () => randomInt(STEPS) / STEPS;

/**
 * One round at a time against a computer that throws at random. It does no I/O.
 *
 * @example
 * const game = new RockPaperScissors();
 * game.play(RockPaperScissors.ROCK);
 * game.getOutcome() === RockPaperScissors.WIN;
 */
export class RockPaperScissors {
  /** What the getters give before the first round. */
  static readonly NO_MOVE = 0;
  /** The move that smashes scissors. */
  static readonly ROCK = 1;
  /** The move that covers rock. */
  static readonly PAPER = 2;
  /** The move that cuts paper. */
  static readonly SCISSORS = 3;
  /** The player took the round. */
  static readonly WIN = 4;
  /** The computer took the round. */
  static readonly LOSE = 5;
  /** Both made the same move. */
  static readonly DRAW = 6;

  readonly #random: RandomSource;
  /** The player's, then the computer's. */
  #throws: Pair<Move> | null = null;

  /**
   * @param random Decides the computer's moves. The default comes from `node:crypto`.
   * @throws TypeError if `random` is not a function.
   */
  constructor(random: RandomSource = secureRandom) {
    if (typeof random !== "function") {
      throw new TypeError("The random source must be a function, like Math.random");
    }
    this.#random = random;
  }

  /**
   * Plays `ROCK`, `PAPER` or `SCISSORS` and returns true. For anything else it returns false and
   * changes nothing.
   * @throws RangeError if the random source gives a value outside its range.
   */
  play(move: number): boolean {
    const own = MOVES.find((word) => numberOf(word) === move);
    if (!own) return false;
    this.#throws = [own, this.#computerThrow()];
    return true;
  }

  /** `ROCK`, `PAPER` or `SCISSORS` for the last round, or `NO_MOVE` before the first. */
  getComputerMove(): number {
    return this.#throws ? numberOf(this.#throws[1]) : RockPaperScissors.NO_MOVE;
  }

  /** The computer's last move as a word, or the empty string before the first round. */
  getComputerMoveAsString(): Move | "" {
    return this.#throws?.[1] ?? "";
  }

  /** The player's `WIN`, `LOSE` or `DRAW` in the last round, or `NO_MOVE` before the first. */
  getOutcome(): number {
    if (!this.#throws) return RockPaperScissors.NO_MOVE;
    const winner = roundWinner(this.#throws);
    if (winner === null) return RockPaperScissors.DRAW;
    return winner === 0 ? RockPaperScissors.WIN : RockPaperScissors.LOSE;
  }

  #computerThrow(): Move {
    const value = this.#random();
    const move = typeof value === "number" && MOVES[Math.floor(value * MOVES.length)];
    if (move) return move;
    throw new RangeError(`The random source must give at least 0 and under 1, not ${value}`);
  }
}

/** The class's constant for a throw. */
export function numberOf(move: Move): number {
  return RockPaperScissors.ROCK + MOVES.indexOf(move);
}
