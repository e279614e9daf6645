import type { FormatName } from "../../rules/format.ts";

/** What Discord's command picker shows. Each text has 100 characters at most. */
export const commands = {
  rps: "Rock, paper, scissors, scored like tennis",
  play: {
    about: "Start a match, or bring your board back",
    format: "How long to play",
    private: "Show the board to you alone",
  },
  move: { about: "Throw in your match", choice: "Your throw" },
  score: { about: "Show the live score, or the last result" },
  resign: { about: "Give up your match" },
  help: { about: "How to play, and how tennis is scored" },

  formats: {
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
};
