import { fromNow } from "../../../i18n/markup.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  challenges: (challenger, target) => `${challenger} fordert ${target} heraus`,
  challengesAnyone: (challenger) => `${challenger} fordert alle heraus`,
  lapses: (when) => `Frist: ${when}`,
  closed: {
    declined: "Abgelehnt.",
    withdrawn: "Zurückgezogen.",
    lapsed: "Ohne Antwort verfallen.",
  },
  accept: "Annehmen",
  decline: "Ablehnen",
  withdraw: "Zurückziehen",
  rematchOn: "Die Revanche läuft: Aus der Herausforderung ist das Spielfeld geworden.",
  termsChanged:
    "Die Bedingungen haben sich geändert, daher wurde nichts angenommen. Wenn du mit diesen einverstanden bist, nimm die neuere Nachricht an.",
  commands: {
    open: { about: "Poste eine Herausforderung, die alle annehmen können" },
  },
  refusals: {
    "challenge-self":
      "Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um gegen den Computer zu spielen.",
    "challenge-bot":
      "Andere Bots können nicht mitspielen. Lass `opponent` weg, um gegen den Computer zu spielen.",
    "challenge-closed":
      "Diese Herausforderung wurde schon angenommen oder gilt nicht mehr. Poste deine eigene mit `/rps open`.",
    "challenge-pending": (until) =>
      `Du hast schon eine offene Herausforderung. Schick sie erneut, um die Bedingungen zu ändern, oder zieh sie zurück, um jemand anderen zu fragen. Frist: ${fromNow(until)}`,
    "own-challenge": "Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.",
    "not-your-challenge":
      "Auf diese Herausforderung kannst du nicht antworten. Poste deine eigene mit `/rps open`.",
    paused: (until) =>
      `Deine letzte Herausforderung an dieses Mitglied wurde nicht angenommen. Nächster Versuch: ${fromNow(until)}`,
    "not-accepting":
      "Dieses Mitglied nimmt keine Herausforderungen an. Versuch es mit `/rps open`.",
    "you-blocked": "Du hast dieses Mitglied blockiert. In `/rps privacy` kannst du es freigeben.",
    "rival-in-duel": "Dieses Mitglied ist gerade in einem anderen Duell. Versuch es danach wieder.",
    "rival-deleted":
      "Dieses Mitglied hat seine Daten gelöscht. Poste eine Herausforderung mit `/rps open`.",
    "rival-barred":
      "Dieses Mitglied ist für Duelle auf diesem Server gesperrt. Versuch es mit `/rps open`.",
    "cannot-take":
      "Diese Herausforderung kannst du gerade nicht annehmen. Poste deine eigene mit `/rps open`.",
  },
  noStakes: "Revanche, diesmal ohne Einsatz.",
};
