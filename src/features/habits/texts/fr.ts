import type { en } from "./en.ts";

export const fr: typeof en = {
  tells: {
    name: "Ce qui te trahit",
    after: {
      any: "Par habitude",
      win: "Après un échange gagné",
      loss: "Après un échange perdu",
      draw: "Après un échange nul",
    },
    afterHand: (hand) => `Après ${hand}`,
    hands: {
      own: {
        0: "la même main",
        1: "la main suivante (✊→✋→✌️)",
        2: "la main précédente (✊→✌️→✋)",
      },
      theirs: {
        0: "la dernière main adverse",
        1: "ce qui bat la dernière main adverse",
        2: "ce qui perd contre la dernière main adverse",
      },
    },
    tell: (when, hand) => `${when}, tu joues ${hand}.`,
    seldom: (when, hand) => `${when}, tu joues rarement ${hand}.`,
    count: (followed, chances, luck) => `${followed} fois sur ${chances} (au hasard : ${luck})`,
    advice: (hand) => `Si on l’a remarqué, joue plutôt ${hand}.`,
    none: "Rien ne se voit encore. Une habitude est nommée quand le hasard ne l’explique plus.",
    scope: (rounds, most) =>
      `Échanges comptés : ${rounds}. Seuls comptent les ${most} derniers de tes parties terminées. Personne d’autre ne le voit.`,
  },
  saw: {
    name: "Ce qu’il a vu",
    summary: (right, guesses, luck) =>
      `Coups devinés : **${right} sur ${guesses}**\nLe hasard donnerait environ ${luck}.`,
    columns: "Échange, son pari, certitude → ton coup",
    right: "Il a vu juste.",
    noIdea: "Il n’avait aucun indice.",
    bluff: "Il n’a pas suivi son pari, pour brouiller les pistes.",
    more: "`/rps stats` montre ce qui te trahit.",
  },
  refusals: {
    "not-yours":
      "Cela montre comment lire cette personne : elle seule peut le voir. Essaie toi-même : `/rps play level:hard`.",
  },
};
