import type { en } from "./en.ts";

export const fr: typeof en = {
  tells: {
    name: "Ce qui te trahit",
    after: {
      any: "Souvent",
      win: "Après une victoire",
      loss: "Après une défaite",
      draw: "Après une égalité",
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
    tell: (when, hand, followed, chances) =>
      `${when}, tu joues ${hand} : ${followed} fois sur ${chances}.`,
    advice: (hand) => `Pour piéger qui l’a remarqué, joue plutôt ${hand}.`,
    none: "Rien ne se voit encore. Une habitude est nommée quand le hasard ne l’explique plus.",
    scope: (rounds) =>
      `Le hasard donnerait 1 sur 3. D’après tes parties terminées ; manches comptées : ${rounds}. Personne d’autre ne le voit.`,
  },
  saw: {
    name: "Ce qu’il a vu",
    summary: (right, guesses) =>
      `Il a deviné **${right} sur ${guesses}** de tes coups. Le hasard donnerait 1 sur 3.`,
    columns: "Manche, son pari, certitude → ton coup",
    right: "Il a vu juste.",
    noIdea: "Il ne savait encore rien de toi.",
    bluff: "Il n’a pas joué ce qui bat son pari, par prudence ou pour bluffer.",
    more: "`/rps stats` montre ce qui te trahit.",
  },
  refusals: {
    "not-yours":
      "Cela montre comment lire cette personne : elle seule peut le voir. Essaie toi-même : `/rps play level:hard`.",
  },
};
