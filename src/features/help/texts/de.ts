import type { en } from "./en.ts";

export const de: typeof en = {
  title: "Schere, Stein, Papier, gezählt wie im Tennis",
  intro:
    "Stein schleift Schere, Papier umwickelt Stein, Schere schneidet Papier. Drück unten auf einen Button: Ein Spiel dauert eine halbe Minute.",
  scoringTitle: "Zählweise",
  scoring:
    "0, 15, 30, 40, **Spiel**. Bei Einstand (40-40) brauchst du zwei Punkte in Folge. Mit sechs Spielen gewinnst du den **Satz**, mit zwei Sätzen das **Match**.",
  commandsTitle: "Befehle",
  uses: {
    play: "allein oder im Duell",
    open: "offenes Duell",
    group: "Wer fängt an, wer zahlt?",
    daily: "das Rätsel des Tages",
    tournament: "K.-o. oder Arena",
    standings: "Wer liegt vorn?",
  },
  slowDuels:
    "Nie gleichzeitig online? Eine Herausforderung gilt einen Tag, und ihr spielt abwechselnd ein Fernduell.",
  moreTitle: "Außerdem",
  commands: {
    help: { about: "So wird gespielt, und so wird im Tennis gezählt" },
  },
  play: { easy: "Schnelles Spiel", hard: "Schweres Spiel", open: "Offenes Duell" },
};
