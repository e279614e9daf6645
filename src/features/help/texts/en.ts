export const en = {
  title: "Rock, paper, scissors, scored like tennis",
  intro:
    "Rock smashes scissors, paper covers rock, scissors cut paper. Press a button below: a game takes half a minute.",
  scoringTitle: "Scoring",
  scoring:
    "Love, 15, 30, 40, **game**. At 40-all (Deuce), win two points in a row. Six games make a **set**, and two sets a **match**.",
  commandsTitle: "Commands",
  /** What the main commands are for. With its command, each fits one line on a phone. */
  uses: {
    play: "the computer, or a friend",
    open: "challenge anyone",
    group: "who pays for lunch?",
    daily: "today's puzzle",
    tournament: "a cup or an arena",
    standings: "who is on top",
  },
  slowDuels:
    "Never online together? A challenge stands for a day, and becomes a slow duel, played in turns.",
  moreTitle: "More",
  commands: {
    help: { about: "How to play, and how tennis is scored" },
  },
  /** Buttons. */
  play: { easy: "Quick game", hard: "Hard game", open: "Challenge anyone" },
};
