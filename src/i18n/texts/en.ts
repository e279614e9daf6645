import type { Locale } from "discord.js";
import type { Habit } from "../../game/opponents/habits.ts";
import type { Level } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";
import type { Move } from "../../game/rules/move.ts";
import { numbersIn } from "../numbers.ts";

export const { number, plural, counted, percent, chance } = numbersIn("en");

export interface Language {
  /** In the language itself. */
  readonly name: string;
  /** Discord's locales whose command picker shows it. English needs none, being the default. */
  readonly locales: readonly `${Locale}`[];
}

/** The texts that belong to no one feature: the umpire's words, apologies and the terminal game. */
export const en = {
  language: { name: "English", locales: [] } as Language,
  /** Joins whole sentences on one line. */
  sentences: (...each: string[]) => each.join(" "),
  game: {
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
    /** Each completes "The computer's habit: …". */
    habits: {
      rock: "favouring rock",
      paper: "favouring paper",
      scissors: "favouring scissors",
      "cycle-up": "cycling rock, paper, scissors",
      "cycle-down": "cycling rock, scissors, paper",
      copy: "copying the rival's last throw",
      "beat-last": "throwing what beats the rival's last throw",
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
    deletedPlayer: "Deleted player",
    levelsExplained: {
      random: "Random: every throw is a fair draw",
      easy: "Easy: it has a habit for you to find",
      hard: "Hard: it learns and remembers you",
    } satisfies Record<Level, string>,
    formatsExplained: {
      round: "One round: a tie is a draw (1 round)",
      point: "One point: ties are replayed (1 or 2 rounds)",
      "two-of-three": "Two of three: first to two points (about 4 rounds)",
      game: "Game: Love, 15, 30, 40 (about 10 rounds)",
      tiebreak: "Tiebreak: first to 7 points (about 18 rounds)",
      fast4: "Fast4: one short set (about 50 rounds)",
      set: "Set: first to 6 games (about 100 rounds)",
      match: "Match: best of three sets (about 250 rounds)",
      tour: "Tour: best of three sets, with tiebreaks (about 250 rounds)",
      slam: "Slam: best of five sets (about 410 rounds)",
    } satisfies Record<FormatName, string>,
  },
  confirm: "Confirm",
  neverMind: "Never mind",
  unchanged: "Nothing has changed.",
  calledOff: "Called off: I was down, or could not reach the players.",
  commands: {
    rps: "Rock, paper, scissors, scored like tennis",
    admin: "Manage Rochambeau in this server",
  },
  refusals: {
    "unknown-button": "I don't know that button. `/rps play` posts a fresh board.",
    "unknown-command":
      "I don't know that command or option. Reload Discord to refresh its list, or see `/rps help`.",
  },
  faults: {
    unavailable:
      "I can't reach my storage, so that didn't count. Your match is safe: try again in a moment.",
    full: "My storage is full, so that didn't count. Your match is safe: please tell whoever runs this bot.",
    uncertain:
      "My storage is slow to answer, so that may have counted. Check with `/rps score` in a moment.",
    damaged:
      "A saved record is damaged, so I have left it untouched. Please tell whoever runs this bot.",
    newer:
      "That was saved by a newer version of me, so I have left it untouched. Whoever runs this bot needs to upgrade it.",
    busy: "I'm too busy right now, so that didn't count. Your match is safe: try again in a moment.",
    bug: "Something went wrong on my side, and nothing was changed. Please try again.",
  },
  terminal: {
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
      tooLong: (limit: number) =>
        `A line over ${limit} characters is not a valid choice, try again`,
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
  },
  /** All that is left on a message that another has replaced. */
  moved: (link: string) => `Continued here: ${link}`,
  /** All that is left on a call that went unanswered. The link is to the result. */
  timeRanOut: (link: string) => `Time ran out: ${link}`,
  replaced: (command: string) =>
    `This copy is no longer updated. \`/rps ${command}\` shows how things stand.`,
};
