import { accusative, number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  rankings: { duels: "Duelle", solo: "Solo" },
  title: (ranking, season) => `Rangliste: ${ranking} · Saison ${number(season)}`,
  empty: {
    duels: "Noch keine gewerteten Duelle. Mit `/rps open` geht es los.",
    solo: "Noch keine Siege. Schlag den Computer mit `/rps play`, mindestens im Format „Spiel“.",
  },
  legend: {
    duels: "Gewertete Saisonduelle dieses Servers.",
    solo: "Siege gegen den Computer, ab „Spiel“.",
  },
  page: (page, pages) => `Seite ${number(page)} von ${number(pages)}`,
  idle: (days) => `Seit ${days} Tagen kein gewertetes Duell.`,
  previous: "Zurück",
  next: "Weiter",
  statsTitle: (name) => `Statistik von ${name}`,
  rating: (rating, place) => `Wertung **${rating}**, Platz ${number(place)}`,
  unlistedRating: (rating) => `Wertung ${rating}, in der Rangliste verborgen`,
  soloPlace: (place) => `Platz ${number(place)} in der Solo-Rangliste`,
  throws: "Züge",
  against: (name) => `Gegen ${accusative(name)}`,
  recent: "Letzte Matches",
  outcomes: {
    win: (rival) => `Sieg vs. ${rival}`,
    loss: (rival) => `Niederlage vs. ${rival}`,
    draw: (rival) => `Remis vs. ${rival}`,
  },
  commands: {
    standings: {
      about: "Zeigt die Rangliste dieses Servers",
      table: "Duelle oder Siege gegen den Computer",
      season: "Die Nummer einer früheren Saison",
    },
    stats: {
      about: "Zeigt Bilanz, Wertung und Marotten eines Mitglieds",
      player: "Wessen Statistik. Ohne Angabe deine",
      against: "Zeigt auch die Bilanz gegen dieses Mitglied",
    },
  },
  refusals: {
    "against-self":
      "Zum direkten Vergleich gehören zwei verschiedene Mitglieder. Wähle für `against` ein anderes.",
    "no-seasons": "Diese Tabelle ist nicht nach Saisons getrennt. Lass `season` weg.",
    "no-such-season": (current) =>
      `Diese Saison gab es noch nicht. Wähle eine von 1 bis ${number(current)}.`,
  },
  columns: { rating: "Wertung", record: "S-N", hard: "Schw.", random: "Zuf.", easy: "Lei." },
  here: (season) => `Dieser Server, Saison ${season}`,
  ratedRecord: (tally) => `Gewertet: ${tally}`,
};
