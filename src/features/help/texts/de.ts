import type { en } from "./en.ts";

export const de: typeof en = {
  title: "Schere, Stein, Papier, gezählt wie im Tennis",
  intro:
    "Gib `/rps play` ein und klick dann auf einen Zug oder nutze `/rps move`. Mit `opponent` forderst du jemanden heraus. Stein schleift Schere, Papier wickelt Stein ein, Schere schneidet Papier.",
  scoringTitle: "Zählweise",
  scoring: [
    "**Punkt:** Gewinne eine Runde. Ein Unentschieden wird wiederholt.",
    "**Spiel:** Null, 15, 30, 40, Spiel. Bei 40 beide (Einstand) brauchst du zwei Punkte in Folge: Der erste heißt Vorteil.",
    "**Satz:** Sechs Spiele, mit zwei Spielen Vorsprung.",
    "**Match:** Zwei Sätze. Schneller geht es mit einem kürzeren `format`.",
  ].join("\n"),
  commandsTitle: "Befehle",
  commands: {
    help: { about: "So wird gespielt, und so wird im Tennis gezählt" },
  },
};
