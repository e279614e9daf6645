// Model-translated, and not yet checked by a native speaker.

import { numbersIn } from "../numbers.ts";
import type { en } from "./en.ts";

export const { number, plural, counted, percent, chance } = numbersIn("de");

const COMPUTER = "Computer";
const YOU = "dich";

/** The computer's name is a noun, which takes an article in a sentence. */
export const nominative = (name: string) => (name === COMPUTER ? "Der Computer" : name);
export const accusative = (name: string) => (name === COMPUTER ? "den Computer" : name);

/** An umpire says "Vorteil Ann", which a pronoun cannot follow. */
const called = (name: string) => (name === YOU ? `für ${name}` : name);

export const de: typeof en = {
  language: { name: "Deutsch", locales: ["de"] },
  sentences: (...each) => each.join(" "),
  game: {
    computer: COMPUTER,
    throws: { rock: "Stein", paper: "Papier", scissors: "Schere" },
    thrown: { rock: "Stein", paper: "Papier", scissors: "Schere" },
    beats: {
      rock: "Stein schleift Schere.",
      paper: "Papier umwickelt Stein.",
      scissors: "Schere schneidet Papier.",
    },
    tie: "Unentschieden.",
    throwAgain: "Noch mal!",
    won: {
      point: (name) => `Punkt für ${accusative(name)}.`,
      game: (name) => `Spiel ${called(name)}.`,
      set: (name) => `Spiel und Satz ${called(name)}.`,
      match: (name) => `Spiel, Satz und Sieg ${called(name)}.`,
    },
    points: { 0: "0", 15: "15", 30: "30", 40: "40" },
    all: (points) => (points === "0" ? "Null zu null" : `${points} beide`),
    deuce: "Einstand",
    advantage: (name) => `Vorteil ${called(name)}`,
    advantageMark: "AD",
    tiebreak: (points) => `Tiebreak ${points}`,
    bigPoint: {
      game: (call, name) => `${call}, Spielball ${called(name)}`,
      set: (call, name) => `${call}, Satzball ${called(name)}`,
      match: (call, name) => `${call}, Matchball ${called(name)}`,
    },
    advantagePoint: {
      game: (call) => `${call}, Spielball`,
      set: (call) => `${call}, Satzball`,
      match: (call) => `${call}, Matchball`,
    },
    decidingPoint: (call) => `${call}, Entscheidungspunkt`,
    levels: { random: "Zufall", easy: "Leicht", hard: "Schwer" },
    habits: {
      rock: "am liebsten Stein spielen",
      paper: "am liebsten Papier spielen",
      scissors: "am liebsten Schere spielen",
      "cycle-up": "der Reihe nach Stein, Papier, Schere spielen",
      "cycle-down": "der Reihe nach Stein, Schere, Papier spielen",
      copy: "den letzten gegnerischen Zug nachmachen",
      "beat-last": "spielen, was den letzten gegnerischen Zug schlägt",
    },
    computerHabit: (habit) => `Die Marotte des Computers: ${habit}.`,
    formats: {
      round: "Eine Runde",
      point: "Ein Punkt",
      "two-of-three": "Best of 3",
      game: "Spiel",
      tiebreak: "Tiebreak",
      fast4: "Fast4",
      set: "Satz",
      match: "Match",
      tour: "Tour",
      slam: "Slam",
    },
    deletedPlayer: "Gelöschtes Profil",
    levelsExplained: {
      random: "Zufall: Jeder Zug wird fair ausgelost",
      easy: "Leicht: Finde seine Marotte",
      hard: "Schwer: lernt dich kennen",
    },
    formatsExplained: {
      round: "Eine Runde: Remis möglich (1 Runde)",
      point: "Ein Punkt: ohne Remis (1–2 Runden)",
      "two-of-three": "Best of 3: bis 2 Punkte (ca. 4 Runden)",
      game: "Spiel: 0, 15, 30, 40 (ca. 10 Runden)",
      tiebreak: "Tiebreak: bis 7 Punkte (ca. 18 Runden)",
      fast4: "Fast4: ein Kurzsatz (ca. 50 Runden)",
      set: "Satz: bis 6 Spiele (ca. 100 Runden)",
      match: "Match: 2 Gewinnsätze (ca. 250 Runden)",
      tour: "Tour: 2 Gewinnsätze mit Tiebreak (ca. 250 Runden)",
      slam: "Slam: 3 Gewinnsätze (ca. 410 Runden)",
    },
  },
  confirm: "Bestätigen",
  neverMind: "Lieber nicht",
  unchanged: "Alles bleibt, wie es war.",
  calledOff: "Abgebrochen: Ich war offline oder konnte niemanden aufrufen.",
  commands: {
    rps: "Schere, Stein, Papier, gezählt wie im Tennis",
    admin: "Verwalte Rochambeau auf diesem Server",
  },
  refusals: {
    "unknown-button": "Diesen Button kenne ich nicht. `/rps play` postet ein neues Spielfeld.",
    "unknown-command":
      "Diesen Befehl oder diese Option kenne ich nicht. Lade Discord neu, um die Liste zu aktualisieren, oder schau in `/rps help`.",
  },
  faults: {
    unavailable:
      "Ich erreiche meinen Speicher nicht, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Versuch es gleich noch mal.",
    full: "Mein Speicher ist voll, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Sag bitte der Person Bescheid, die diesen Bot betreibt.",
    uncertain:
      "Mein Speicher antwortet nur langsam, vielleicht hat das also gezählt. Schau gleich mit `/rps score` nach.",
    damaged:
      "Ein gespeicherter Eintrag ist beschädigt, deshalb habe ich ihn nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt.",
    newer:
      "Das hat eine neuere Version von mir gespeichert, deshalb habe ich es nicht angerührt. Wer diesen Bot betreibt, muss ihn aktualisieren.",
    busy: "Ich bin gerade überlastet, deshalb hat das nicht gezählt. Dein Match bleibt erhalten. Versuch es gleich noch mal.",
    bug: "Bei mir ist etwas schiefgegangen, geändert wurde nichts. Versuch es bitte noch mal.",
  },
  terminal: {
    // No initials: Stein and Schere share theirs, and "s" always means scissors.
    moveWords: { rock: ["stein"], paper: ["papier"], scissors: ["schere"] },
    player: YOU,
    round: {
      accepts: "Gib Stein (oder 1), Papier (oder 2) oder Schere (oder 3) ein.",
      prompt: "Dein Zug?",
      computerMove: (move) => `Zug des Computers: ${move}`,
      win: "Du gewinnst!",
      lose: "Du verlierst.",
      tie: "Unentschieden.",
      notAMove: (typed) =>
        `${typed} ist leider kein Zug. Spiel noch mal, mit Stein, Papier oder Schere.`,
      tooLong: (limit) =>
        `Die Zeile hat leider mehr als ${number(limit)} Zeichen. Spiel noch mal, mit Stein, Papier oder Schere.`,
      noMove: "Du hast keinen Zug eingegeben, also wurde nicht gespielt.",
    },
    match: {
      title: (format) => `Du gegen den Computer · ${format}`,
      howTo: "Gib einen Zug ein und drück Enter. Deine Punkte stehen vorn. Strg+C beendet.",
      prompt: "Stein (1), Papier (2) oder Schere (3)?",
      notAMove: (typed) => `${typed} ist kein gültiger Zug, versuch es noch mal`,
      tooLong: (limit) =>
        `Eine Zeile mit mehr als ${number(limit)} Zeichen ist kein gültiger Zug, versuch es noch mal`,
      throws: (own, theirs) => `Du spielst ${own}, der Computer ${theirs}.`,
      set: (set) => `${number(set)}. Satz`,
      games: (own, theirs) => `Spiele: du ${number(own)}, Computer ${number(theirs)}`,
      sets: (own, theirs) => `Sätze: du ${number(own)}, Computer ${number(theirs)}`,
      won: (score) => `Du gewinnst! Endstand: ${score}`,
      lost: (score) => `Der Computer gewinnt. Endstand: ${score}`,
      drawn: (rounds, score) =>
        `Unentschieden nach ${counted(rounds, "Runde", "Runden")}. Endstand: ${score}`,
      stopped: (call) => `Abgebrochen. Zwischenstand: ${call}`,
      stoppedInSet: (sets, call) => `Abgebrochen. Zwischenstand: ${sets} (${call})`,
    },
  },
  moved: (link) => `Weiter geht’s: ${link}`,
  timeRanOut: (link) => `Die Zeit ist abgelaufen: ${link}`,
  replaced: (command) =>
    `Diese Kopie wird nicht mehr aktualisiert. \`/rps ${command}\` zeigt den aktuellen Stand.`,
};
