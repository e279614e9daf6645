import type { Habit } from "../../game/opponents/habits.ts";
import type { Level } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";
import type { Move } from "../../game/rules/move.ts";

/** The umpire's words, shared by the board and the terminal. */
export const game = {
  computer: "Computer",
  throws: { rock: "Rock", paper: "Paper", scissors: "Scissors" } satisfies Record<Move, string>,
  /** As they stand inside a sentence. */
  thrown: { rock: "rock", paper: "paper", scissors: "scissors" } satisfies Record<Move, string>,
  /** By the winning throw. */
  beats: {
    rock: "Rock smashes scissors.",
    paper: "Paper covers rock.",
    scissors: "Scissors cut paper.",
  } satisfies Record<Move, string>,
  tie: "A tie.",
  throwAgain: "Throw again.",
  won: {
    point: (name: string) => `Point to ${name}.`,
    game: (name: string) => `Game to ${name}.`,
    set: (name: string) => `Game and set to ${name}.`,
    match: (name: string) => `Game, set and match to ${name}.`,
  },

  points: { 0: "Love", 15: "15", 30: "30", 40: "40" },
  all: (points: string) => `${points}-all`,
  deuce: "Deuce",
  advantage: (name: string) => `Advantage ${name}`,
  /** In the scoreboard's points column: two Latin letters. */
  advantageMark: "AD",
  tiebreak: (points: string) => `Tiebreak ${points}`,
  bigPoint: {
    game: (call: string, name: string) => `${call}, game point ${name}`,
    set: (call: string, name: string) => `${call}, set point ${name}`,
    match: (call: string, name: string) => `${call}, match point ${name}`,
  },
  advantagePoint: {
    game: (call: string) => `${call}, game point`,
    set: (call: string) => `${call}, set point`,
    match: (call: string) => `${call}, match point`,
  },
  decidingPoint: (call: string) => `${call}, deciding point`,

  levels: { random: "Random", easy: "Easy", hard: "Hard" } satisfies Record<Level, string>,
  /** Each completes "The computer's habit: …" and "A habit gave Ann away: …". */
  habits: {
    rock: "favouring rock",
    paper: "favouring paper",
    scissors: "favouring scissors",
    repeat: "repeating the last throw",
    "cycle-up": "cycling rock, paper, scissors",
    "cycle-down": "cycling rock, scissors, paper",
    copy: "copying the rival's last throw",
    "beat-last": "throwing what beats the rival's last throw",
    "win-stay": "repeating a throw that has just won",
    "lose-copy": "copying the rival's throw after a loss",
    "lose-beat": "after a loss, throwing what would have won",
  } satisfies Record<Habit, string>,
  computerHabit: (habit: string) => `The computer's habit: ${habit}.`,

  formats: {
    round: "One round",
    point: "One point",
    "two-of-three": "Two of three",
    game: "Game",
    tiebreak: "Tiebreak",
    fast4: "Fast4",
    set: "Set",
    match: "Match",
    tour: "Tour",
    slam: "Slam",
  } satisfies Record<FormatName, string>,
};
