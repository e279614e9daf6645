import type { en } from "./en.ts";

export const fr: typeof en = {
  title: "Pierre, feuille, ciseaux, avec le score du tennis",
  intro:
    "La pierre casse les ciseaux, la feuille couvre la pierre, les ciseaux coupent la feuille. Appuie sur un bouton : un jeu dure une demi-minute.",
  scoringTitle: "Compter les points",
  scoring:
    "0, 15, 30, 40, **jeu**. À 40 partout (égalité), il faut deux points de suite. Six jeux font un **set**, et deux sets un **match**.",
  commandsTitle: "Commandes",
  uses: {
    play: "contre l’ordi ou quelqu’un",
    open: "défie tout le monde",
    group: "qui paie le repas ?",
    daily: "l’énigme du jour",
    tournament: "coupe ou arène",
    standings: "qui est en tête",
  },
  slowDuels:
    "Jamais en ligne en même temps ? Un défi tient un jour, et le duel se joue en différé.",
  moreTitle: "Et aussi",
  commands: {
    help: { about: "Comment jouer, et comment on compte au tennis" },
  },
  play: { easy: "Jeu rapide", hard: "Jeu difficile", open: "Défi ouvert" },
};
