import type { Move } from "../../game/rules/move.ts";

/** The text game. Scores arrive written out, the player's figure first. */
export const terminal = {
  /** What may be typed, in lower case. No word may stand for two throws. 1, 2 and 3 always work. */
  moveWords: {
    rock: ["rock", "r"],
    paper: ["paper", "p"],
    scissors: ["scissors", "s"],
  } satisfies Record<Move, string[]>,
  /** Stands where a name would, as in "Point to Player." */
  player: "Player",

  round: {
    accepts: "Type rock (r or 1), paper (p or 2) or scissors (s or 3).",
    prompt: "Your move?",
    computerMove: (move: string) => `Computer's move: ${move}`,
    win: "You win!",
    lose: "You lose.",
    tie: "It's a tie.",
    notAMove: (typed: string) =>
      `Sorry, ${typed} is not a move. Please play again with rock, paper or scissors.`,
    tooLong: (limit: number) =>
      `Sorry, that line is over ${limit} characters. Please play again with rock, paper or scissors.`,
    noMove: "No move was given, so no round was played.",
  },

  match: {
    title: (format: string) => `Player vs Computer · ${format}`,
    howTo: "Type a move and press Enter. Your score comes first. Ctrl-C leaves.",
    prompt: "(r)ock, (p)aper, or (s)cissors?",
    notAMove: (typed: string) => `${typed} is not a valid choice, try again`,
    tooLong: (limit: number) => `A line over ${limit} characters is not a valid choice, try again`,
    throws: (own: string, theirs: string) => `You threw ${own}, the computer threw ${theirs}.`,
    set: (number: number) => `Set ${number}`,
    games: (own: number, theirs: number) => `Games: Player ${own}, Computer ${theirs}`,
    sets: (own: number, theirs: number) => `Sets: Player ${own}, Computer ${theirs}`,
    won: (score: string) => `You win! Final score: ${score}`,
    lost: (score: string) => `The computer wins. Final score: ${score}`,
    drawn: (rounds: number, score: string) =>
      `A draw after ${rounds} rounds. Final score: ${score}`,
    stopped: (call: string) => `Play stopped. Score so far: ${call}`,
    stoppedInSet: (sets: string, call: string) => `Play stopped. Score so far: ${sets} (${call})`,
  },
};
