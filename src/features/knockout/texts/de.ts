import { number, plural } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  picture: {
    alt: (players) => `Ein Turnierbaum mit ${players} Teilnehmenden.`,
    more: (count) => `Weitere Partien: ${count}.`,
  },
  unnamed: "K.-o.-Turnier",
  ready: "Bereit",
  stages: { 2: "Finale", 4: "Halbfinale", 8: "Viertelfinale" },
  roundOf: (players) => (players === 16 ? "Achtelfinale" : `Runde der letzten ${number(players)}`),
  decided: {
    play: (winner, loser) => `${winner} schlägt ${loser}`,
    resigned: (winner, loser) => `${winner} weiter, ${loser} gab auf`,
    time: (winner, loser) => `${winner} weiter, ${loser} überzog die Zeit`,
    absent: (winner, loser) => `${winner} weiter, ${loser} war nicht bereit`,
    left: (winner, loser) => `${winner} weiter, ${loser} stieg aus`,
    walkover: (winner, loser) => `${winner} kampflos weiter gegen ${loser}`,
    seed: (winner, loser) => `${winner} weiter, höher gesetzt als ${loser}`,
  },
  bothOut: {
    "no-show": (first, second) => `${first} und ${second} sind raus: Niemand kam`,
    stalled: (first, second) => `${first} und ${second} sind raus: Niemand zog rechtzeitig`,
  },
  bye: (name) => `${name} hat ein Freilos`,
  withdrew: (name) => `${name} stieg aus`,
  missedCheckIn: (names) => `Check-in verpasst: ${names}`,
  earlier: (count) =>
    plural(count, {
      one: "1 früheres Ergebnis ist ausgeblendet.",
      other: `${number(count)} frühere Ergebnisse sind ausgeblendet.`,
    }),
  legend: "(1) Setzplatz · ⏳ Bereit drücken · ✅ bereit · 🎾 läuft",
  call: (when) =>
    `Ihr seid dran: Drückt auf **Bereit**, sonst verliert ihr kampflos.\nFrist: ${when}`,
  waitingForRival:
    "Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint hier das Spielfeld.",
  higherSeedThrough: (name) => `${name} ist höher gesetzt und kommt weiter.`,
  walkover: (name) => `${name} kommt kampflos weiter.`,
  neitherThrough: "Beide scheiden aus dem Turnier aus.",
  askResign:
    "Dieses Match aufgeben? Dein Gegenüber kommt weiter, und du scheidest aus dem Turnier aus.",
  askLeave:
    "Turnier verlassen? Dein Gegenüber gewinnt kampflos, und du kannst nicht wieder einsteigen.",
  left: "Du hast das Turnier verlassen.",
  askLeaveInPlay:
    "Turnier verlassen? Damit gibst du dein laufendes Match auf. Es zählt als Niederlage, in einem gewerteten Duell auch für deine Wertung. Du kannst nicht wieder einsteigen.",
  rivalBusy:
    "Du bist bereit. Dein Gegenüber ist in einem anderen Duell, deshalb wiederhole ich den Aufruf.",
  playedIn: (thread) => `Gespielt wird in ${thread}`,
  checkIn: "Einchecken",
  checkInAhead: "Der Check-in beginnt 10 Minuten vorher.",
  checkInOpen: "Der Check-in läuft.",
  checkInCall: (when) => `Drückt auf **Einchecken**, um euren Platz zu behalten.\nBeginn: ${when}`,
  checkInClosed: (link) => `Der Check-in ist vorbei: ${link}`,
  checkedIn: "Du bist eingecheckt. Ich rufe dich auf, wenn du dran bist.",
  reserve:
    "Alle Plätze sind vergeben, du stehst auf der Warteliste. Verpasst jemand den Check-in, wird der Reihe nach nachgerückt. Ich rufe dich auf, wenn du einen Platz bekommst.",
  reserves: (count) => `Warteliste: ${count}`,
  noTitle: (name) => `${name} blieb ohne einen einzigen Zug übrig, daher gibt es keinen Titel.`,
  noChampion: {
    "no-show": "Zum Finale kam niemand, daher gibt es keinen Titel.",
    stalled: "Im Finale zog niemand rechtzeitig, daher gibt es keinen Titel.",
    empty: "Für das Finale blieb niemand übrig, daher gibt es keinen Titel.",
  },
  heldLegend: "⏸️ spielt erst in einem anderen Turnier",
  waitingInThread: (thread) =>
    `Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint das Spielfeld in ${thread}.`,
  boardInThread: (thread) => `Ihr seid beide bereit. Euer Spielfeld ist in ${thread}.`,
  nobodyCame: "Abgesagt: Weniger als zwei Leute haben eingecheckt.",
  refusals: {
    "too-few-players":
      "Ein Turnier braucht mindestens zwei Anmeldungen. Warte, bis sich mehr Leute eintragen.",
    "not-in-draw":
      "Du spielst in diesem Turnier nicht mit oder bist schon ausgeschieden. Verfolge es im Turnierbaum.",
    "not-your-turn": "Deine Partie ist noch nicht dran. Ich rufe dich auf, wenn es so weit ist.",
    "already-ready":
      "Du bist schon bereit. Das Spielfeld erscheint, sobald dein Gegenüber es auch ist.",
    "already-checked-in": "Du bist schon eingecheckt. Ich rufe dich auf, wenn du dran bist.",
    "pairing-held":
      "Du oder dein Gegenüber spielt erst noch in einem anderen Turnier. Ich rufe euch auf, sobald ihr beide frei seid.",
    "awaiting-check-in": (when) =>
      `Noch haben nicht alle eingecheckt, und sie haben noch Zeit.\nBeginn: ${when}`,
    "still-in":
      "Jemand von euch ist noch in einem Turnier, und eine Revanche könnte die nächste Partie kosten. Versuch es wieder, wenn ihr beide raus seid oder es vorbei ist.",
    "already-started": "Das Turnier hat schon begonnen. Verfolge es im Turnierbaum.",
  },
};
