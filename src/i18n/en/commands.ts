import type { Level } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";

/** What Discord's command picker shows. Each text has 100 characters at most. */
export const commands = {
  rps: "Rock, paper, scissors, scored like tennis",
  play: {
    about: "Start a match, challenge someone, or bring your board back",
    opponent: "Whom to challenge. Leave it out to play the computer",
    level: "How the computer plays",
    rated: "Whether the duel counts for the standings (it does by default)",
    stakes: "What the duel is for, such as: loser buys lunch",
    format: "How long to play",
    private: "Show the board to you alone",
  },
  move: { about: "Throw in your match", choice: "Your throw" },
  score: {
    about: "Show the live score, or the last result",
    player: "Whose score. Yours by default",
  },
  open: { about: "Post a challenge that anyone may accept" },
  standings: {
    about: "Show this server's standings",
    table: "Duels, or wins against the computer",
    season: "An earlier season's number",
  },
  stats: {
    about: "Show a player's record, rating and habits",
    player: "Whose stats. Yours by default",
    against: "Add their record against this member",
  },
  privacy: { about: "Export or delete your data, block someone, or opt out" },
  resign: { about: "Give up your match" },
  help: { about: "How to play, and how tennis is scored" },

  tournament: {
    about: "Open a knockout, or bring back the bracket",
    format: "How long each pairing is. One game by default",
    name: "What to call it",
    starts: "Start by itself after this many minutes",
  },
  admin: "Manage Rochambeau in this server",
  settings: {
    about: "Show or change this server's settings",
    clock: "Seconds to answer a throw in a duel",
    format: "The format of duels that name none",
    channel: "Confine play to this channel and its threads",
    anywhere: "Allow play in every channel again",
    pings: "Whether the bot may ping players",
    language: "The language of public messages",
    organisers: "Who may open a tournament",
  },
  void: { about: "End a member's live duel, unrated", player: "Either player in the duel" },
  bar: {
    about: "Keep someone out of this server's duels and standings",
    player: "A member, or the id of someone who has left",
    lift: "Let them back in",
  },
  season: { about: "Archive the standings and start a new season" },

  levels: {
    random: "Random: every throw is a fair draw",
    easy: "Easy: it has a habit for you to find",
    hard: "Hard: it learns your habits",
  } satisfies Record<Level, string>,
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
