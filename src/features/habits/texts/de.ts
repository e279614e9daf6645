import type { en } from "./en.ts";

export const de: typeof en = {
  tells: {
    name: "Was dich verrät",
    after: {
      any: "Oft",
      win: "Nach einem Sieg",
      loss: "Nach einer Niederlage",
      draw: "Nach einem Gleichstand",
    },
    afterHand: (hand) => `Nach ${hand}`,
    hands: {
      own: {
        0: "noch einmal dieselbe Hand",
        1: "die nächste Hand (✊→✋→✌️)",
        2: "die vorige Hand (✊→✌️→✋)",
      },
      theirs: {
        0: "die letzte Hand deines Gegenübers",
        1: "das, was die letzte Hand deines Gegenübers schlägt",
        2: "das, was gegen die letzte Hand deines Gegenübers verliert",
      },
    },
    tell: (when, hand, followed, chances) =>
      `${when} spielst du ${hand}: ${followed} von ${chances} Mal.`,
    advice: (hand) => `Wer das gemerkt hat, ist so zu schlagen: Spiel stattdessen ${hand}.`,
    none: "Noch zeigt sich nichts. Eine Gewohnheit wird genannt, sobald Zufall sie nicht mehr erklärt.",
    scope: (rounds) =>
      `Zufall ergäbe 1 von 3. Aus deinen beendeten Spielen; gezählte Runden: ${rounds}. Das siehst nur du.`,
  },
  saw: {
    name: "Was er sah",
    summary: (right, guesses) =>
      `Er hat **${right} von ${guesses}** deiner Würfe erraten. Zufall ergäbe 1 von 3.`,
    columns: "Runde, sein Tipp, wie sicher → dein Wurf",
    right: "Richtig getippt.",
    noIdea: "Er wusste noch nichts über dich.",
    bluff: "Er spielte nicht, was seinen Tipp schlägt: zur Vorsicht oder als Bluff.",
    more: "`/rps stats` zeigt, was dich verrät.",
  },
  refusals: {
    "not-yours":
      "Das zeigt, wie diese Person zu durchschauen ist. Deshalb sieht es nur sie. Probier es selbst: `/rps play level:hard`.",
  },
};
