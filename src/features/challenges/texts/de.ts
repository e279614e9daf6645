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
  list: "Offene Herausforderungen",
  numbered: (number) => `Herausforderung ${number}`,
  notPinged: "Es gab keinen Ping, weil du in den letzten 24 Stunden schon gefragt hast.",
  allSealed: "Alles verdeckt. Ich rufe dich, wenn du wieder dran bist.",
  sealAhead: (most) =>
    `Leg jetzt bis zu ${most} Züge verdeckt vor. Niemand sieht einen, bevor dein Gegenüber dagegen gezogen hat.`,
  slow: "Ein Fernduell: abwechselnd, wann es passt.",
  liveOrSlow: (minutes) =>
    `Binnen ${minutes} Minuten angenommen, wird live gespielt. Später abwechselnd, wann es passt.`,
  ahead: "Vorlegen",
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
      `Diese Herausforderung ist schon offen. Schick sie erneut als Befehl, um die Bedingungen zu ändern. Frist: ${fromNow(until)}`,
    "own-challenge": "Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.",
    "not-your-challenge":
      "Auf diese Herausforderung kannst du nicht antworten. Poste deine eigene mit `/rps open`.",
    paused: (until) =>
      `Deine letzte Herausforderung an dieses Mitglied wurde nicht angenommen. Nächster Versuch: ${fromNow(until)}`,
    "not-accepting":
      "Dieses Mitglied nimmt keine Herausforderungen an. Versuch es mit `/rps open`.",
    "you-blocked": "Du hast dieses Mitglied blockiert. In `/rps privacy` kannst du es freigeben.",
    "rival-deleted":
      "Dieses Mitglied hat seine Daten gelöscht. Poste eine Herausforderung mit `/rps open`.",
    "rival-barred":
      "Dieses Mitglied ist für Duelle auf diesem Server gesperrt. Versuch es mit `/rps open`.",
    "cannot-take":
      "Diese Herausforderung kannst du gerade nicht annehmen. Poste deine eigene mit `/rps open`.",
    "not-challenger": "Vorlegen kann nur, wer herausgefordert hat. Nimm an, um zu spielen.",
    "all-sealed": (most) =>
      `Du hast ${most} Züge verdeckt, mehr geht nicht. Jetzt ist dein Gegenüber dran.`,
    "one-each": "Ihr habt schon ein Fernduell. `/rps score` holt es zurück.",
    "no-room": (most) =>
      `Du hast ${most} Fernduelle und offene Herausforderungen, mehr geht nicht. Beende eines über \`/rps score\` oder zieh eine zurück.`,
  },
  noStakes: "Revanche, diesmal ohne Einsatz.",
};
