import type { en } from "./en.ts";

export const de: typeof en = {
  problems: {
    unread: (words) => `„${words}“ habe ich nicht verstanden.`,
    "unknown-zone": (words) => `Ich weiß nicht, welche Zeitzone „${words}“ ist.`,
    "no-hour": "Da fehlt die Uhrzeit.",
    "no-day": "Da fehlt ein bestimmter Tag.",
    "no-such-time": "Dieses Datum oder diese Uhrzeit gibt es nicht.",
    "wrong-weekday": "Dieses Datum fällt auf einen anderen Wochentag.",
    past: "Dieser Zeitpunkt ist schon vorbei.",
    "too-far": (days) => `Das liegt mehr als ${days} Tage in der Zukunft.`,
    "date-order": "Bei diesem Datum ist unklar, was Tag und was Monat ist.",
    "which-week": "Damit kann diese oder nächste Woche gemeint sein.",
    "half-of-day": "Damit kann morgens oder abends gemeint sein.",
    "delay-or-hour": "Damit kann eine Dauer oder eine Uhrzeit gemeint sein.",
    midnight: "Mitternacht kann der Anfang oder das Ende des Tages sein.",
    "summer-time": "Das Kürzel der Zeitzone passt nicht zur Zeit, die dort an dem Tag gilt.",
    repeated: "In dieser Nacht wird die Uhr zurückgestellt, die Uhrzeit gibt es also zweimal.",
    skipped: "In dieser Nacht wird die Uhr vorgestellt, die Uhrzeit fällt also aus.",
    "which-night": "Damit kann diese oder die nächste Nacht gemeint sein.",
  },
  examples: ["Freitag 20 Uhr", "morgen 20:00", "in 2 Stunden"],
  examplesWithZone: ["Freitag 20 Uhr UTC+1", "Freitag 20 Uhr Europe/Berlin"],
  forExample: "Schreib es zum Beispiel so:",
  ifYouMean: "Schreib den Zeitpunkt, den du meinst, vollständig aus:",
  tryThis: (cause, example) => `${cause} Beispiel: ${example}`,
  setting: {
    about: "Die Zeitzone für Zeitangaben und Saisons: Gib eine Stadt ein. Standard ist UTC",
    line: (zone, time) => `Zeitzone: **${zone}**, dort ist es jetzt ${time}`,
    noMatch: "Keine Zeitzone passt. Versuch es mit einer Großstadt in deiner Nähe, etwa Berlin.",
  },
  refusals: {
    "needs-repeat":
      "Dieser Zeitpunkt wiederholt sich jede Woche. Ergänze `repeat:weekly` für eine Serie, oder nenne einen einzelnen Tag, etwa `at:Freitag 20 Uhr`.",
    "unknown-zone": (typed, example) =>
      `Eine Zeitzone namens „${typed}“ kenne ich nicht. Gib eine Großstadt in deiner Nähe ein und wähle aus der Liste, oder nenne einen Namen wie \`${example}\`. Mit \`UTC\` gilt wieder der Standard.`,
  },
};
