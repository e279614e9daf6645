import type { en } from "./en.ts";

export const de: typeof en = {
  tells: {
    name: "Was dich verrät",
    after: {
      any: "Aus Gewohnheit",
      win: "Nach einer gewonnenen Runde",
      loss: "Nach einer verlorenen Runde",
      draw: "Nach einem Unentschieden",
    },
    afterHand: (hand) => `Nach ${hand}`,
    hands: {
      own: {
        0: "wieder dieselbe Hand",
        1: "die nächste Hand (✊→✋→✌️)",
        2: "die vorige Hand (✊→✌️→✋)",
      },
      theirs: {
        0: "die letzte gegnerische Hand",
        1: "das, was die letzte gegnerische Hand schlägt",
        2: "das, was gegen die letzte gegnerische Hand verliert",
      },
    },
    tell: (when, hand) => `${when} spielst du ${hand}.`,
    seldom: (when, hand) => `${when} spielst du selten ${hand}.`,
    count: (followed, chances, luck) => `${followed} von ${chances} Mal (Zufall: etwa ${luck})`,
    advice: (hand) => `Hat es jemand gemerkt, spiel stattdessen ${hand}.`,
    none: "Noch zeigt sich nichts. Eine Gewohnheit wird genannt, sobald Zufall sie nicht mehr erklärt.",
    scope: (rounds, most) =>
      `Gezählte Runden: ${rounds}. Es zählen nur deine letzten ${most} aus beendeten Spielen. Das siehst nur du.`,
  },
  saw: {
    name: "Was er sah",
    summary: (right, guesses, luck) =>
      `Richtig getippt: **${right} von ${guesses}**\nZufall ergäbe etwa ${luck}.`,
    columns: "Runde, sein Tipp, wie sicher → dein Zug",
    right: "Richtig getippt.",
    noIdea: "Er hatte keinen Anhaltspunkt.",
    bluff: "Er folgte seinem Tipp nicht, um unberechenbar zu bleiben.",
    more: "`/rps stats` zeigt, was dich verrät.",
  },
  refusals: {
    "not-yours":
      "Das zeigt, wie diese Person zu durchschauen ist. Deshalb sieht es nur sie. Probier es selbst: `/rps play level:hard`.",
  },
};
