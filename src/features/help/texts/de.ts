import type { en } from "./en.ts";

export const de: typeof en = {
  title: "Schere, Stein, Papier, gezählt wie im Tennis",
  intro:
    "Stein schleift Schere, Papier wickelt Stein ein, Schere schneidet Papier. Drück unten auf einen Button: Ein Spiel dauert eine halbe Minute.",
  scoringTitle: "Zählweise",
  scoring:
    "Null, 15, 30, 40, **Spiel**. Bei 40 beide (Einstand) brauchst du zwei Punkte in Folge. Sechs Spiele sind ein **Satz**, zwei Sätze ein **Match**.",
  commandsTitle: "Befehle",
  commands: {
    help: { about: "So wird gespielt, und so wird im Tennis gezählt" },
  },
  play: { easy: "Schnelles Spiel", hard: "Schweres Spiel", open: "Offenes Duell" },
};
