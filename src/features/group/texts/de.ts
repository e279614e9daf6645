import type { en } from "./en.ts";

export const de: typeof en = {
  start: "In der Gruppe",
  throwToJoin: "Wer einen Zug macht, ist dabei. Jeder Platz wird ausgespielt.",
  joined: (count) => `Dabei: ${count}`,
  hostReveals: (host) => `Die Züge bleiben verdeckt, bis ${host} aufdeckt.`,
  reveals: (when) => `Aufgedeckt wird spätestens: ${when}`,
  lapses: (when) => `Frist, bis zwei dabei sind: ${when}`,
  throwAgain: (round) => `Runde ${round}: Wer gleichauf liegt, spielt noch mal.`,
  thrownMark: "✅ hat gespielt",
  rarestFirst: "Bei allen drei Zügen liegt der seltenste vorn.",
  first: (name) => `${name} gewinnt`,
  last: (name) => `Letzter Platz: ${name}`,
  lapsed: "Zu wenige waren dabei, also wurde nichts entschieden.",
  cancelled: "Abgesagt, also wurde nichts entschieden.",
  cancel: "Absagen",
  reveal: "Aufdecken",
  again: "Noch mal",
  reasons: {
    inRound: (round, why) => `Runde ${round}: ${why}`,
    comma: ", ",
    beat: (hands) => `schlägt ${hands}`,
    lost: (hands) => `verliert gegen ${hands}`,
    rarer: (hands) => `seltener als ${hands}`,
    commoner: (hands) => `häufiger als ${hands}`,
    same: "alle gleich, weiter gleichauf",
    even: "jeder Zug gleich oft, weiter gleichauf",
    ahead: "vor denen ohne Zug",
    absent: "kein Zug in der Frist",
    excluded: "ausgeschieden, deshalb dahinter",
    stuck: (rounds) => `${rounds}-mal gleichauf`,
    byLot: "per Los",
    earlier: "In einer früheren Runde entschieden",
  },
  commands: {
    group: {
      about: "Knobeln für die ganze Gruppe: 2 bis 25 Leute, vom ersten bis zum letzten Platz",
      stakes: "Worum es geht, zum Beispiel: Der letzte Platz zahlt die Pizza",
    },
  },
  refusals: {
    "already-thrown": (move) =>
      `Du hast in dieser Runde schon ${move} gespielt, und dabei bleibt es.`,
    full: (most) =>
      `Diese Gruppe ist mit ${most} Leuten voll. Starte eine neue mit \`/rps group\`.`,
    "too-late":
      "Die ersten Züge sind schon aufgedeckt, du kommst also zu spät. Starte eine neue Gruppe mit `/rps group`.",
    settled: "Dein Platz steht fest, du musst nichts mehr spielen.",
    "earlier-round": (round) =>
      `Dieser Button gehörte zu einer früheren Runde. Die Gruppe ist jetzt in Runde ${round}.`,
    "not-host":
      "Früher aufdecken kann nur, wer die Gruppe gestartet hat. Sonst passiert es von selbst.",
    "not-yours": "Absagen kann nur, wer die Gruppe gestartet hat.",
    "under-way":
      "Es wurde schon aufgedeckt, zum Absagen ist es zu spät. Die Gruppe spielt zu Ende.",
    "too-few": "Erst müssen mindestens zwei Leute einen Zug machen.",
    over: "Diese Gruppe ist beendet. Starte eine neue mit `/rps group`.",
    "already-again": "Die nächste läuft schon. Du findest sie weiter unten.",
    "nobody-here":
      "Hier könnte niemand sonst die Gruppe sehen. Versuch es auf einem Server oder in einem Gruppenchat.",
    barred:
      "Du darfst auf diesem Server nicht gegen andere spielen. Die Admins können das aufheben.",
  },
  waitingFor: (names) => `Noch offen: ${names}`,
};
