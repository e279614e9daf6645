import { number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  season: (season) => `Saison ${season}`,
  ask: (season) =>
    `Saison ${number(season)} beenden? Ihre Ranglisten bleiben abrufbar, und alle starten mit neuer Wertung in die nächste.`,
  podiumGoesTo: (channelId) =>
    `Falls jemand gespielt hat, poste ich das Podium in <#${channelId}>.`,
  started: (season) => `Saison ${number(season)} hat begonnen.`,
  podium: {
    champion: (mention, season) => `${mention} holt den Titel in Saison ${season}!`,
    over: (season) => `Saison ${season} ist vorbei`,
    players: {
      duels: (count) => `In gewerteten Duellen dabei: ${number(count)}`,
      solo: (count) => `Gegen den Computer siegreich: ${number(count)}`,
    },
    noChampion: (wins) =>
      `Diesmal gibt es keinen Titel: Dafür braucht es ${wins} Siege in gewerteten Duellen und mehr Siege als Niederlagen.`,
    titleRule: (wins) =>
      `Den Titel holt, wer mit mindestens ${wins} Siegen und mehr Siegen als Niederlagen am höchsten steht.`,
    passedOver: {
      "few-wins": (names) => `Zu wenige Siege: ${names}`,
      "no-winning-record": (names) => `Nicht mehr Siege als Niederlagen: ${names}`,
    },
    left: (name) => `${name} hat den Server verlassen und behält den Titel.`,
    roleUnheld: (role) => `Deshalb bekommt diesmal niemand ${role}.`,
    bestSolo: (name) => `Am stärksten gegen den Computer: **${name}**`,
    next: (season) => `**Saison ${season}** hat begonnen, und alle fangen von vorn an.`,
    until: (when) => `Saisonende: ${when}`,
    table: "Endstand",
    tieRule:
      "Bei gleicher Wertung entscheidet die Zahl der Siege, danach, wer die Wertung zuerst hatte.",
  },
  honours: {
    unnamedCup: "K.-o.-Turnier",
    unnamedArena: "Arena",
    name: "Ruhmeshalle",
    empty: "Noch ist hier niemand. Gewinne ein Turnier oder eine Saison und mach den Anfang.",
    legend: "Die Titel aus den Saisons und Turnieren dieses Servers, die neuesten zuerst.",
  },
  lengths: {
    manual: "Manuell",
    weekly: "Wöchentlich",
    monthly: "Monatlich",
    quarterly: "Vierteljährlich",
  },
  settings: {
    seasons: (length) => `Saisonwechsel: **${length}**`,
    ends: (season, when, fromNow) => `Ende von Saison ${season}: ${when} (${fromNow})`,
    endsByHand: (season) =>
      `Saison ${season} läuft, bis du sie mit \`/rps-admin season\` beendest.`,
    results: (channelId) => `Podium: in <#${channelId}>`,
    resultsWherePlayed: "Podium: **im Kanal des letzten gewerteten Duells**",
    championRole: (role) => `Rolle für den Saisonsieg: ${role}`,
    noRole: "keine",
  },
  export: {
    preparing: "Die Dateien werden erstellt …",
    ready: (season) =>
      `Hier ist der Export für Saison ${season}, ohne leere Tabellen und ausgeblendete Mitglieder.`,
    nothing: (season) =>
      `Es gibt nichts zu exportieren: In Saison ${season} steht niemand in den Ranglisten, und Titel gibt es noch keine.`,
    ended: (season) => `Für die beendete Saison: \`/rps-admin export season:${season}\``,
    cut: (file, rows) => `${file} enthält nur die ersten ${number(rows)} Zeilen.`,
  },
  columns: {
    place: "Platz",
    name: "Name",
    username: "Benutzername",
    rating: "Wertung",
    wins: "Siege",
    losses: "Niederlagen",
    draws: "Unentschieden",
    date: "Datum",
    title: "Titel",
  },
  commands: {
    season: {
      about: "Beende die Saison mit einem Podium und starte eine neue",
    },
    export: {
      about: "Lade Ranglisten und Ruhmeshalle als CSV-Dateien herunter",
    },
    seasons: "Wie oft eine Saison endet, um Mitternacht in der Zeitzone des Servers",
    results: "Der Kanal für das Podium jeder Saison",
    championRole: "Eine Rolle, die mit jedem Saisonsieg weiterwandert",
  },
  refusals: {
    "season-ended": (season) =>
      `Saison ${number(season)} ist schon vorbei. Mit \`/rps-admin season\` beendest du die nächste.`,
  },
};
