export const en = {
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
  commands: {
    help: { about: "How to play, and how tennis is scored" },
  },
};
