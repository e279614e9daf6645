import { accusative, chance, counted, nominative, number, plural } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  board: {
    title: (first, second) => `${first} vs. ${second}`,
    chooseThrow: "Wähle deinen Zug.",
    takenBy: "wer punktet",
    round: (round) => `Runde ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "Runde", "Runden"),
    wins: (name) => `${name} gewinnt`,
    draw: "Unentschieden",
    noResult: "Kein Ergebnis",
    resigned: (name) => `${name} hat aufgegeben.`,
    outOfTime: (name) => `${name} hat die Zeit überschritten.`,
    neitherCame: "Niemand hat einen Zug gemacht.",
    didNotCome: (name) => `${name} ist nicht angetreten.`,
    voided: "Von der Moderation annulliert.",
    outOfRounds: (rounds) => `Nach ${counted(rounds, "Runde", "Runden")} ist Schluss.`,
    abandoned: "Vor der ersten Runde abgesagt.",
    lapsed: "Niemand hat weitergespielt.",
    commitment: (digits) => `Vorab versiegelt: ${digits}`,
    chance,
    record: "Protokoll",
    resign: "Aufgeben",
    rematch: "Revanche",
    remembers: "Er kennt deine früheren Spiele.",
    harder: "Schwerer",
    interrupted: "Abgebrochen: Ich war zu lange offline oder konnte niemanden aufrufen.",
    roundOver: (round) =>
      `Dieser Button galt für Runde ${number(round)}, und die ist vorbei. Der Zug zählt nicht.`,
    bothThrew: (move) => `Zweimal ${move}.`,
    saved: {
      game: "Abgewehrt!",
      set: "Abgewehrt!",
      match: "Abgewehrt!",
    },
    length: "Länge",
    level: "Stufe",
    pickFirst: "Leg los oder ändere erst Länge und Stufe.",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `Wendepunkt: ${score} in Runde ${round}, bei ${chance} Siegchance.`,
    saved: (name, points) =>
      plural(points, {
        one: `${nominative(name)} hat einen Matchball abgewehrt.`,
        other: `${nominative(name)} hat ${number(points)} Matchbälle abgewehrt.`,
      }),
    longestRun: (name, points) => `Längste Serie: ${counted(points, "Punkt", "Punkte")} (${name}).`,
    chart: (name) => `Siegchance für ${accusative(name)}:`,
    comeback: (score) => `Aufholjagd nach ${score}!`,
    chartAlt: (name, lowest, highest) =>
      `Liniendiagramm der Siegchance für ${accusative(name)}, Punkt für Punkt. Sie liegt zwischen ${lowest} und ${highest}.`,
  },
  duel: {
    stakes: (stakes) => `Einsatz: ${stakes}`,
    unsettled: (stakes) => `Nicht entschieden, niemand schuldet etwas: ${stakes}`,
    rated: "Gewertet",
    unrated: {
      asked: "Auf Wunsch ungewertet",
      short: "Ungewertet: kürzer als ein Spiel",
      "no-server": "Ungewertet: nicht auf einem Server mit diesem Bot",
      "new-account": "Ungewertet: Ein Konto ist jünger als 7 Tage",
      "pair-limit": "Ungewertet: heute schon 3 gewertete Duelle gegeneinander",
    },
    waitingForBoth: "Beide Züge stehen noch aus.",
    throwNow: "Du bist dran.",
    hasThrown: (name) => `${name} hat gewählt.`,
    timeEnds: (name, when) => `Frist für ${name}: ${when}`,
    lapses: (when) => `Frist: ${when}`,
    call: (mentions, when) => `${mentions}, Zeit für den nächsten Zug! Frist: ${when}`,
    seriesLead: (name, figures) => `${name} führt ${figures}`,
    seriesLevel: (figures) => `Gleichstand: ${figures}`,
    finished: (mentions) => `${mentions}, das Duell ist vorbei.`,
    reminder: (mentions, when) => `${mentions}, zur Erinnerung: Du bist dran! Frist: ${when}`,
    elsewhere: (channelId) => `Dein Duell läuft in <#${channelId}>. Spiel dort weiter.`,
  },
  slow: {
    name: "Fernduell",
    list: "Fernduelle",
    sealed: (name, count) => `${name}: ${count} verdeckt`,
    noneSealed: "Nichts verdeckt",
    turn: (name) => `${name} ist dran.`,
    maySeal: (name, count) => `${name} kann noch ${count} vorlegen.`,
    nowSlow: "Das ist jetzt ein Fernduell: Ihr zieht abwechselnd, und ich rufe euch.",
    restored:
      "Ich wurde aus einer Sicherung wiederhergestellt: Der Stand kann älter sein, und verdeckte Züge sind verfallen.",
    staysSealed: "Sie bleiben vorerst verdeckt.",
    sealUpTo: (most) =>
      `Jeder Zug bleibt verdeckt. Bis zu ${most} im Voraus, dann rufe ich dein Gegenüber.`,
    meetThenSeal: (most) =>
      `Zieh gegen jeden verdeckten Zug. Dann leg selbst bis zu ${most} verdeckt vor.`,
    whileAway: (name) => `Während ${name} weg war:`,
    latest: "Letzte Runden:",
    deadline: (when) => `Frist: ${when}`,
    yourTurn: "du bist dran",
    theirTurn: "wartet",
    won: "gewonnen",
    lost: "verloren",
    undecided: "niemand hat gewonnen",
    staleButton: "Dieser Button war veraltet, daher zählt der Zug nicht.",
    inSolo: "Dein Match gegen den Computer",
    inLive: (name) => `Dein Live-Duell mit ${name}`,
    inSlow: (name) => `Dein Fernduell mit ${name}`,
  },
  career: {
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "Sieg", "Siege"),
        counted(loss, "Niederlage", "Niederlagen"),
        ...(draw > 0 ? [`${number(draw)} Remis`] : []),
      ].join(", "),
    record: "Insgesamt",
    duelRecord: (tally) => `Duelle: ${tally}`,
    soloRecord: (level, tally) => `Stufe ${level}: ${tally}`,
    noRecord: "Noch kein Match beendet.",
    streak: (current, best) => `Siege in Folge: ${number(current)} (Rekord: ${number(best)})`,
    scope: "Alle Server und Saisons, auch ungewertet.",
  },
  move: {
    which: (move) => `Für welches Spiel ist ${move}?`,
    over: "Das Match ist vorbei, deshalb wurde dieser Zug nicht gespielt.",
  },
  resign: {
    which: "Welches Match willst du aufgeben?",
    ask: "Dieses Match aufgeben? Es zählt als Niederlage.",
    askUnplayed: "Dieses Match absagen? Es wurde noch keine Runde gespielt, also zählt es nicht.",
    done: "Du hast aufgegeben.",
    doneUnplayed: "Abgesagt. Das Match zählt nicht.",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `Du hast schon ein Match gegen den Computer. Willst du weiterspielen oder aufgeben (zählt als Niederlage) und mit **${terms}** neu starten?`,
    resume: "Weiterspielen",
    restart: "Aufgeben & Neustart",
    movedOn: "Das Match ist seit meiner Frage weitergegangen, deshalb wurde nichts geändert.",
    started: "Dein neues Match läuft schon: Das Spielfeld steht direkt darüber.",
  },
  score: {
    live: "`/rps play` holt das Spielfeld hierher.",
    watching: "Dieses Match läuft gerade.",
    chances: "Siegchance",
    none: "Hier gibt es kein Match zu sehen.",
    last: "Kein Match läuft. Hier das letzte Ergebnis.",
  },
  record: {
    sealed:
      "Der Seed des Computers bleibt bis zum Ende des Matches versiegelt. Heb diese Prüfsumme auf und drück danach noch einmal **Protokoll**, um sie zu prüfen.",
    revealed: (file) =>
      `Hier ist das Match, samt dem Seed, der die Züge des Computers festgelegt hat. Zum Nachprüfen führe \`npm run verify -- ${file}\` in einer Kopie des Quellcodes von Rochambeau aus.`,
    commitment: "Prüfsumme für den Seed des Computers (SHA-256)",
    seed: "Der Seed",
    memory: "Seine Erinnerung an dich (gehasht als seed:memory)",
  },
  commands: {
    play: {
      about: "Starte ein Match, fordere jemanden heraus oder hol dein Spielfeld zurück",
      opponent: "Wen du herausforderst. Ohne Angabe spielst du gegen den Computer",
      level: "Wie der Computer spielt",
      rated: "Ob das Duell für die Rangliste zählt (Standard: ja)",
      stakes: "Worum es geht, zum Beispiel: Wer verliert, zahlt die Pizza",
      format: "Wie lange gespielt wird",
      private: "Nur du siehst das Spielfeld",
    },
    move: { about: "Mach einen Zug in deinem Match", choice: "Dein Zug" },
    score: {
      about: "Zeigt den Spielstand oder das letzte Ergebnis",
      player: "Wessen Spielstand. Ohne Angabe deiner",
    },
    resign: { about: "Gib dein Match auf" },
    challenge: "Zu RPS herausfordern",
  },
  refusals: {
    "no-match": "Du hast kein laufendes Match. Starte eins mit `/rps play`.",
    "old-question":
      "Diese Frage ist beantwortet oder veraltet, deshalb hat dieser Klick keinen Zug gespielt.",
    "never-played": "Es gibt noch kein Match zu sehen. Starte eins mit `/rps play`.",
    "not-your-match": "Das ist nicht dein Match. Starte dein eigenes mit `/rps play`.",
    "match-gone": "Dieses Match ist nicht mehr gespeichert. Starte ein neues mit `/rps play`.",
    "no-record":
      "Ein Protokoll gibt es nur für Matches gegen den Computer. Starte eins mit `/rps play`.",
    "own-record":
      "Dieses Protokoll enthält jeden Zug des Matchs. Deshalb bekommt es nur, wer gespielt hat.",
    "match-over": "Dieses Match ist schon vorbei. Starte ein neues mit `/rps play`.",
    "nothing-to-show":
      "Dieses Mitglied hat noch nicht gespielt. Fordere es mit `/rps play` heraus.",
    "in-duel":
      "Du bist schon in einem Duell. Dort, wo es läuft, zeigt `/rps play` es wieder an, und mit `/rps resign` gibst du auf.",
    "nobody-here":
      "Hier könnte niemand sonst das Spielfeld sehen. Versuch es auf einem Server oder in einem Gruppenchat.",
    "rival-cannot-see":
      "Dieses Mitglied könnte das Spielfeld hier nicht sehen. Fordere es in einem gemeinsamen Kanal heraus.",
    "solo-option":
      "`level` und `private` gelten nur gegen den Computer. Ein Duell ist öffentlich, also lass beides weg.",
    "duel-option":
      "`stakes` und `rated` gelten nur für Duelle. Gib `opponent` an oder nutze `/rps open`.",
    "already-thrown": (move) =>
      `Du hast in dieser Runde schon ${move} gespielt, und dabei bleibt es.`,
    "terms-fixed":
      "Der erste Zug ist gespielt, Länge und Stufe stehen also fest. `/rps play` mit anderen Optionen fängt neu an.",
    "far-ahead": (ahead, rival) =>
      `Du liegst ${ahead} Züge voraus, mehr geht nicht. Jetzt ist ${rival} dran.`,
    "old-board": "Dieses Spielfeld wurde ersetzt. Nimm das neue: `/rps play` holt es zurück.",
    "not-offered": "Das steht nicht zur Wahl. Wähle aus dem Menü.",
  },
};
