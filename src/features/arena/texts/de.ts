import type { en } from "./en.ts";

export const de: typeof en = {
  name: "Arena",
  minutes: "Wie lange eine Arena dauert. Standard ist 20",
  playNext: "Nächstes Duell",
  howItWorks: (minutes) =>
    `${minutes} Minuten lang ein Duell nach dem anderen. Niemand scheidet aus, die meisten Punkte gewinnen.`,
  joinForPing: "Mach mit, und ich rufe dich zum Start. Du kannst auch später kommen.",
  firstArePinged: (most) =>
    `Zum Start kann ich nur die ersten ${most} rufen. Mitspielen können alle, auch später.`,
  scoring:
    "Ein Sieg zählt 1, ab dem dritten in Folge 2 (🔥). Bei Gleichstand entscheiden weniger Duelle, dann wer zuerst so weit war.",
  begun: "Es geht los! Drück **Nächstes Duell**, so oft du spielen willst.",
  over: "Sie ist vorbei.",
  ends: (when) => `Ende: ${when}`,
  lastDuels: "Die Zeit ist um. Die letzten Duelle laufen noch.",
  noResults: "Noch keine Ergebnisse. Steig mit **Nächstes Duell** ein.",
  playing: (names) => `Im Duell: ${names}`,
  entrants: (count) => `Dabei: ${count}`,
  longest: (name, wins) => `Längste Serie: ${wins}, von ${name}`,
  noTitle: (name, wins) =>
    `${name} lag vorn, aber der Titel braucht ${wins} erspielte Siege. Es gibt keinen Champion.`,
  winsFirst: (wins) => `Wer ${wins} erspielte Siege hat, steht vorn.`,
  noDuels: "Kein Duell wurde beendet, also gibt es keinen Champion.",
  looking: "Ich suche ein Gegenüber …",
  becomesBoard: "Bleib hier: Diese Nachricht wird dein Spielfeld.",
  looksUntil: (when) => `Ende der Suche: ${when}`,
  resting: (when) => `Nach einer Aufgabe setzt du eine Minute aus. Beginn der Suche: ${when}`,
  stopLooking: "Suche beenden",
  stopped: "Ich suche nicht mehr.",
  noMoreDuels: "In dieser Arena gibt es für dich keine Duelle mehr.",
  standing: (place, points) => `Platz ${place} · ${points} Pkt.`,
  firstDuel: "erstes Duell",
  uncounted: "Dieses Duell zählt nicht für die Tabelle.",
  forfeitOnce:
    "Wer aufgibt, ohne zurückzuliegen, schenkt demselben Gegenüber nur einmal einen Punkt.",
  askResign: "Dieses Duell aufgeben? Dein Gegenüber punktet, und du setzt eine Minute aus.",
  columns: { points: "Pkt.", duels: "Duelle" },
  refusals: {
    "time-up": "Die Zeit ist um, es gibt keine neuen Duelle. Nach den letzten folgt das Podium.",
    full: (most) => `Die Arena ist mit ${most} Leuten voll.`,
    departed:
      "Du hast während dieser Arena deine Daten gelöscht und bist deshalb raus. Bei der nächsten kannst du mitspielen.",
    "not-looking": "Ich suche gerade kein Gegenüber für dich.",
    "starts-itself": "Diese Arena beginnt von selbst, zur angegebenen Zeit.",
    "too-long": (format, needs, minutes, fitting) =>
      `\`${format}\` braucht eine Arena von ${needs} Minuten. Erhöhe \`minutes\` oder wähle ein Format, das in ${minutes} passt: ${fitting}.`,
    "no-leaving": "Es hat schon begonnen. Zum Aufhören starte einfach kein neues Duell.",
  },
};
