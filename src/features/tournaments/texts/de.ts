import { number, plural } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  picture: {
    alt: (players) => `Ein Turnierbaum mit ${players} Teilnehmenden.`,
    more: (count) => `Weitere Partien: ${count}.`,
  },
  unnamed: "K.-o.-Turnier",
  startsAt: (when) => `Beginn: ${when}`,
  startsByHand: (when) => `Wer das Turnier eröffnet hat, startet es.\nFrist: ${when}`,
  entrants: (count, most) => `Angemeldet: ${number(count)} von ${number(most)}`,
  join: "Mitspielen",
  leave: "Verlassen",
  start: "Starten",
  cancel: "Absagen",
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
    stalled: (first, second) => `${first} und ${second} sind raus: Niemand spielte weiter`,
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
  champion: (name) => `Turniersieg: ${name}`,
  closed: {
    cancelled: "Das Turnier wurde abgesagt.",
    unstarted: "Verfallen: Niemand hat es gestartet.",
    "too-few": "Verfallen: weniger als zwei Anmeldungen.",
    unreachable: "Abgebrochen: Ich war eine Stunde lang offline oder konnte niemanden aufrufen.",
    "nobody-came": "Abgesagt: Weniger als zwei Leute haben eingecheckt.",
    missed: "Abgesagt: Ich war offline, als es öffnen oder beginnen sollte.",
  },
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
  askCancel: "Das Turnier für alle absagen? Laufende Duelle gehen als normale Duelle weiter.",
  titles: (count) => `Turniersiege: ${number(count)}`,
  organisers: (who) => `Turniere eröffnen dürfen: **${who}**`,
  who: { managers: "Admins", everyone: "Alle" },
  commands: {
    tournament: {
      about: "Eröffne ein K.-o.-Turnier oder hol den Turnierbaum zurück",
      format: "Wie lang jede Partie ist. Ohne Angabe ein Spiel",
      name: "Wie das Turnier heißen soll",
      starts: "Nach wie vielen Minuten es automatisch startet",
      at: "Wann es beginnt, in der Zeitzone des Servers, etwa Freitag 20 Uhr",
      repeat: "Jede Woche zur selben Zeit wiederholen",
      role: "Eine Rolle, die mit jedem Turniersieg weiterwandert",
    },
    organisers: "Wer Turniere eröffnen darf",
  },
  refusals: {
    "managers-organise":
      "Turniere eröffnen hier nur Admins. Sie können das in `/rps-admin settings` ändern.",
    "bot-cannot-post":
      "Um die Partien aufzurufen, muss ich hier posten können. Gib mir „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“ oder nimm einen anderen Kanal.",
    "bot-not-in-thread":
      "Ich bin nicht in diesem privaten Thread und könnte die Partien nicht aufrufen. Erwähne mich hier, um mich hinzuzufügen, oder nimm einen anderen Kanal.",
    "bot-not-in-server":
      "Dieser Server hat meine Befehle, aber nicht meinen Bot, daher könnte ich die Partien nicht aufrufen. Bitte die Admins, mich mit dem Scope `bot` neu einzuladen.",
    "tournament-elsewhere": (channelId) =>
      `Dieses Turnier findet in <#${channelId}> statt. Mach dort mit.`,
    "tournament-over": "Dieses Turnier ist vorbei. `/rps tournament` eröffnet das nächste.",
    "not-organiser": "Das dürfen nur Admins und die Person, die das Turnier eröffnet hat.",
    "already-joined": "Du bist schon angemeldet. Ich rufe dich auf, wenn du dran bist.",
    full: (most) =>
      `Alle ${number(most)} Plätze sind vergeben. Wenn jemand aussteigt, wird einer frei.`,
    "already-started": "Das Turnier hat schon begonnen. Verfolge es im Turnierbaum.",
    "too-few-players":
      "Ein Turnier braucht mindestens zwei Anmeldungen. Warte, bis sich mehr Leute eintragen.",
    "not-entered":
      "Du spielst in diesem Turnier nicht mit oder bist schon ausgeschieden. Verfolge es im Turnierbaum.",
    "not-your-turn": "Deine Partie ist noch nicht dran. Ich rufe dich auf, wenn es so weit ist.",
    "already-ready":
      "Du bist schon bereit. Das Spielfeld erscheint, sobald dein Gegenüber es auch ist.",
    "at-and-starts":
      "`at` und `starts` legen beide den Beginn fest. Nimm eins: `at:Freitag 20 Uhr`, oder `starts:30` für in 30 Minuten.",
    "repeat-needs-at": "`repeat` braucht Tag und Uhrzeit. Ergänze etwa `at:Freitag 20 Uhr`.",
    "too-many-events": (most) =>
      `Dieser Server hat schon ${most} Turniere oder Serien, mehr geht nicht. Warte, bis eins endet, oder sag eins ab: \`/rps tournament\` ohne Optionen zeigt sie.`,
    "hosts-only":
      "`repeat` und `role` dürfen nur Admins und die Turnierleitung nutzen. Lass sie weg oder frag dort nach.",
    "one-each":
      "Du hast schon ein Turnier offen. Beende es erst oder sag es ab: `/rps tournament` ohne Optionen zeigt es.",
    "not-open": (when) => `Für die Anmeldung ist es noch zu früh.\nSie öffnet: ${when}`,
    "already-checked-in": "Du bist schon eingecheckt. Ich rufe dich auf, wenn du dran bist.",
    "pairing-held":
      "Du oder dein Gegenüber spielt erst noch in einem anderen Turnier. Ich rufe euch auf, sobald ihr beide frei seid.",
    "awaiting-check-in": (when) =>
      `Noch haben nicht alle eingecheckt, und sie haben noch Zeit.\nBeginn: ${when}`,
    "series-goes-on":
      "Dieses Turnier ist vorbei, die wöchentliche Serie läuft weiter. `/rps tournament` zeigt das nächste.",
  },
  askLeaveInPlay:
    "Turnier verlassen? Damit gibst du dein laufendes Match auf. Es zählt als Niederlage, in einem gewerteten Duell auch für deine Wertung. Du kannst nicht wieder einsteigen.",
  askCancelLobby: (players) => `Das Turnier für alle absagen? Bisher angemeldet: ${players}.`,
  rivalBusy:
    "Du bist bereit. Dein Gegenüber ist in einem anderen Duell, deshalb wiederhole ich den Aufruf.",
  weekly: "Jede Woche",
  opensAt: (when) => `Anmeldestart: ${when}`,
  prize: (role) => `Preis: ${role}`,
  playedIn: (thread) => `Gespielt wird in ${thread}`,
  checkIn: "Einchecken",
  checkInAhead: "Der Check-in beginnt 10 Minuten vorher.",
  checkInOpen: "Der Check-in läuft.",
  checkInCall: (when) => `Drückt auf **Einchecken**, um euren Platz zu behalten.\nBeginn: ${when}`,
  checkedIn: "Du bist eingecheckt. Ich rufe dich auf, wenn du dran bist.",
  noTitle: (name) => `${name} blieb ohne einen einzigen Zug übrig, daher gibt es keinen Titel.`,
  noChampion: {
    "no-show": "Zum Finale kam niemand, daher gibt es keinen Titel.",
    stalled: "Im Finale spielte niemand weiter, daher gibt es keinen Titel.",
    empty: "Für das Finale blieb niemand übrig, daher gibt es keinen Titel.",
  },
  nextCup: (when) => `Nächstes Turnier: ${when}`,
  seriesCancelled: "Die wöchentliche Serie ist beendet.",
  seriesEmpty: "Nach drei Wochen ohne Turnier ist die Serie beendet.",
  stopsSeries: "Damit endet auch die wöchentliche Serie.",
  heldLegend: "⏸️ spielt erst in einem anderen Turnier",
  waitingInThread: (thread) =>
    `Du bist bereit. Sobald dein Gegenüber es auch ist, erscheint das Spielfeld in ${thread}.`,
  boardInThread: (thread) => `Ihr seid beide bereit. Euer Spielfeld ist in ${thread}.`,
  events: "Turniere auf diesem Server",
  underWay: "Läuft",
  joined: (players) => `Bisher angemeldet: ${players}`,
  howToOpen:
    "Jeder Button holt sein Turnier zurück. Um ein weiteres zu eröffnen, gib bei `/rps tournament` eine Option an, etwa `name`.",
  howToMove: "Ein Turnier aus einem anderen Kanal zieht hierher um, wenn du seinen Button drückst.",
  channelGone: "Sein Kanal wurde gelöscht. Hol das Turnier mit `/rps tournament` in einen anderen.",
  unseen: (channel) =>
    `Ich konnte das Turnier in ${channel} nicht posten. Lass mich dort posten oder hol es mit \`/rps tournament\` in einen anderen Kanal.`,
};
