import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  name: "Tagesrätsel",
  title: (day) => `Tagesrätsel Nr. ${day}`,
  howTo: (wins, rounds) =>
    `Der Computer folgt einer geheimen Regel, die heute für alle gleich ist. Finde sie und gewinne ${wins} Runden in Folge. Dafür hast du ${rounds} Runden.`,
  run: (wins, needed) => `In Folge: ${wins} von ${needed}`,
  round: (round, most) => `Runde ${round} von ${most}`,
  legend: "🟩 Sieg · ⬜ Remis · ⬛ Niederlage",
  solved: (rounds) => `Gelöst in ${rounds} Runden`,
  unsolved: (rounds) => `In ${rounds} Runden nicht gelöst`,
  streak: (days) => `In Folge gelöst: ${number(days)}`,
  forgiven: (hours) =>
    `Ein ausgelassenes Rätsel schadet nicht, wenn zwischen zwei Lösungen höchstens ${hours} Stunden liegen.`,
  tally: (won, tied, lost) => `${won} gewonnen, ${tied} unentschieden, ${lost} verloren`,
  next: (when) => `Ein Versuch pro Tag. Nächstes Rätsel: ${when}`,
  share: "Teilen",
  play: "Spielen",
  rules: {
    comma: ", ",
    cycle: (hands) => `Die Regel: Der Computer wiederholt ${hands}.`,
    answers: (pairs) => `Die Regel: Der Computer antwortet auf deinen letzten Zug. ${pairs}.`,
    answer: (yours, its) => `${yours} → ${its}`,
    outcome: (won, lost, tied) =>
      `Die Regel: Nach einem Sieg spielt der Computer ${won}; nach einer Niederlage ${lost}; nach einem Unentschieden ${tied}.`,
    every: (usually, rounds, instead) =>
      `Die Regel: Der Computer spielt ${usually}; in den Runden ${rounds} usw. aber ${instead}.`,
    responses: {
      yours: {
        same: "deinen letzten Zug",
        winner: "das, was deinen letzten Zug schlägt",
        loser: "das, was gegen deinen letzten Zug verliert",
      },
      "its-own": {
        same: "wieder seinen letzten Zug",
        winner: "das, was seinen letzten Zug schlägt",
        loser: "das, was gegen seinen letzten Zug verliert",
      },
      "yours-before": {
        same: "deinen vorletzten Zug",
        winner: "das, was deinen vorletzten Zug schlägt",
        loser: "das, was gegen deinen vorletzten Zug verliert",
      },
    },
  },
  record: (solved, begun) => `Gelöst: ${number(solved)} von ${number(begun)}`,
  streaks: (current, best) => `In Folge gelöst: ${number(current)} (Rekord: ${number(best)})`,
  distribution: "Nach benötigten Runden:",
  rounds: "Runden",
  recap: {
    title: (day) => `Gestern: Rätsel Nr. ${day}`,
    players: (count) => `Insgesamt dabei: ${number(count)}`,
    run: (days) => `Tage in Folge, an denen es hier jemand gelöst hat: ${number(days)}`,
    today: "Das heutige Rätsel wartet schon.",
    on: (channelId, time) => `Tagesrückblick: <#${channelId}> um ${time}`,
    next: (when) => `Nächster Rückblick: ${when}`,
    off: "Tagesrückblick: **aus**",
    about: "Wo morgens die Rangliste des gestrigen Rätsels erscheint",
  },
  tables: {
    today: {
      empty: "Hier hat heute noch niemand das Rätsel beendet. Mach den Anfang mit `/rps daily`.",
      legend: "Wer heute auf diesem Server gespielt hat. X heißt ungelöst.",
    },
    yesterday: {
      name: "Gestern",
      empty: "Niemand hier hat das gestrige Rätsel beendet.",
      legend: "Wer gestern auf diesem Server gespielt hat. X heißt ungelöst.",
    },
  },
  commands: { daily: { about: "Das Rätsel des Tages: Finde die geheime Regel des Computers" } },
  refusals: {
    attempted: (next) =>
      `Du hattest deinen Versuch bei diesem Rätsel schon. Das nächste: ${fromNow(next)}`,
    closed: "Dieses Rätsel ist vorbei. `/rps daily` öffnet das heutige.",
    "earlier-round": (round) =>
      `Dieser Button gehörte zu einer früheren Runde, es wurde also kein Zug gespielt. Du bist in Runde ${round}: \`/rps daily\` holt das Spielfeld zurück.`,
    shared: "Dieses Ergebnis hast du hier schon gepostet.",
    barred:
      "Du bist auf diesem Server gesperrt und kannst hier nichts posten. Die Admins können das aufheben.",
  },
  yesterdays: (when) =>
    `Das ist das Rätsel von gestern. Das heutige gibt es, sobald du es beendet hast. Frist: ${when}`,
  nextIsOut: "Das nächste Rätsel ist da: `/rps daily`",
  hint: "Der Computer kann eine Folge wiederholen oder auf frühere Runden reagieren, vielleicht mit einer Ausnahme alle paar Runden.",
  fromRound: (round) => `Ab Runde ${round}`,
};
