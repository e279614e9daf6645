export const replies = {
  confirm: "Confirm",
  neverMind: "Never mind",
  unchanged: "Nothing has changed.",
  resign: {
    ask: "Resign this match? It will count as a loss.",
    askUnplayed: "Call this match off? No round has been played, so nothing is recorded.",
    done: "You resigned.",
    doneUnplayed: "Called off. Nothing was recorded.",
  },
  alreadyPlaying: {
    ask: "You already have a match against the computer. Resume it, or resign it and start anew?",
    resume: "Resume",
    restart: "Resign and start anew",
  },
  score: {
    live: "`/rps play` brings the board down here.",
    watching: "This match is live.",
    chances: "Chance of winning",
    commitment: "Commitment to the computer's seed (SHA-256)",
    none: "There is no match to show here.",
    last: "No match is live. This is the last result.",
  },
  record: (command: string) =>
    `Here is the match, with the seed that fixed the computer's throws. To check it, run \`${command}\`.`,
  help: {
    title: "Rock, paper, scissors, scored like tennis",
    intro:
      "Type `/rps play`, then click a throw or type `/rps move`. Add `opponent` to challenge someone. Rock smashes scissors, paper covers rock, scissors cut paper.",
    scoringTitle: "Scoring",
    scoring: [
      "**Point:** win a round. Ties are replayed.",
      "**Game:** Love, 15, 30, 40, game. At 40-all (Deuce), win two points in a row: the first is Advantage.",
      "**Set:** six games, two ahead.",
      "**Match:** two sets. Pick a shorter `format` for a quick one.",
    ].join("\n"),
    commandsTitle: "Commands",
  },
};
