import type { en } from "./en.ts";

export const fr: typeof en = {
  title: "Pierre, feuille, ciseaux, compté comme au tennis",
  intro:
    "Tape `/rps play`, puis clique sur un coup ou tape `/rps move`. Ajoute `opponent` pour défier quelqu'un. La pierre casse les ciseaux, la feuille couvre la pierre, les ciseaux coupent la feuille.",
  scoringTitle: "Compter les points",
  scoring: [
    "**Point :** gagne un échange. Un échange nul se rejoue.",
    "**Jeu :** zéro, 15, 30, 40, jeu. À 40 partout (égalité), gagne deux points de suite : le premier donne l'avantage.",
    "**Set :** six jeux, avec deux d'écart.",
    "**Match :** deux sets. Choisis un `format` plus court pour une partie rapide.",
  ].join("\n"),
  commandsTitle: "Commandes",
  commands: {
    help: { about: "Comment jouer, et comment on compte au tennis" },
  },
};
