import { number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  startsAt: (when) => `Beginn: ${when}`,
  startsByHand: (when) => `Wer das Turnier eröffnet hat, startet es.\nFrist: ${when}`,
  entrants: (count, most) => `Angemeldet: ${number(count)} von ${number(most)}`,
  more: (count) => `und ${count} weitere`,
  join: "Mitspielen",
  leave: "Verlassen",
  start: "Starten",
  cancel: "Absagen",
  champion: (name) => `Turniersieg: ${name}`,
  closed: {
    cancelled: "Das Turnier wurde abgesagt.",
    skipped: "Diese Woche fällt aus.",
    unstarted: "Verfallen: Niemand hat es gestartet.",
    "too-few": "Verfallen: weniger als zwei Anmeldungen.",
    missed: "Abgesagt: Ich war offline, als es öffnen oder beginnen sollte.",
  },
  askCancel: "Das Turnier für alle absagen?",
  duelsCarryOn: "Laufende Duelle gehen als normale Duelle weiter.",
  titles: (count) => `Turniersiege: ${number(count)}`,
  organisers: (who) => `Turniere eröffnen dürfen: **${who}**`,
  who: { managers: "Admins", everyone: "Alle" },
  commands: {
    tournament: {
      about: "Eröffne ein K.-o.-Turnier oder eine Arena, oder hol eins zurück",
      format: "Wie lang jede Partie ist. Ohne Angabe ein Spiel",
      name: "Wie das Turnier heißen soll",
      starts: "Nach wie vielen Minuten es automatisch startet",
      at: "Wann es beginnt, in der Zeitzone des Servers, etwa Freitag 20 Uhr",
      repeat: "Jede Woche zur selben Zeit wiederholen",
      role: "Eine Rolle, die mit jedem Turniersieg weiterwandert",
      style: "Standard ist K.-o. In einer Arena spielen alle die ganze Zeit",
    },
    organisers: "Wer Turniere eröffnen darf",
  },
  refusals: {
    "managers-organise":
      "Turniere eröffnen hier nur Admins. Sie können das in `/rps-admin settings` ändern.",
    "bot-cannot-post": (permissions, channelId) =>
      `Um die Partien aufzurufen, muss ich hier posten können. Gib mir ${permissions} in <#${channelId}> oder nimm einen anderen Kanal.`,
    "thread-locked":
      "Dieser Thread ist gesperrt, daher könnte niemand darin einen Button drücken. Entsperre ihn oder nimm einen anderen Kanal.",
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
    "not-entered": "Du bist für dieses Turnier nicht angemeldet.",
    "at-and-starts":
      "`at` und `starts` legen beide den Beginn fest. Nimm eins: `at:Freitag 20 Uhr`, oder `starts:30` für in 30 Minuten.",
    "under-way": "Das Turnier hat schon begonnen.",
    "other-style": (option, style) =>
      `\`${option}\` gibt es nur mit \`style:${style}\`. Ergänze das oder lass \`${option}\` weg.`,
    "repeat-needs-at": "`repeat` braucht Tag und Uhrzeit. Ergänze etwa `at:Freitag 20 Uhr`.",
    "too-many-events": (most) =>
      `Admins und Turnierleitung haben schon ${most} Turniere oder Serien, mehr geht nicht. Warte, bis eins endet, oder sag eins ab: \`/rps tournament\` ohne Optionen zeigt sie.`,
    "too-many-by-members": (most) =>
      `Mitglieder haben schon ${most} Turniere offen, mehr geht nicht. Warte, bis eins endet, oder bitte die Admins, deins zu eröffnen.`,
    "hosts-only":
      "`repeat` und `role` dürfen nur Admins und die Turnierleitung nutzen. Lass sie weg oder frag dort nach.",
    "one-each":
      "Du hast schon ein Turnier offen. Beende es erst oder sag es ab: `/rps tournament` ohne Optionen zeigt es.",
    "not-open": (when) => `Für die Anmeldung ist es noch zu früh.\nSie öffnet: ${when}`,
    "series-goes-on":
      "Dieses Turnier ist vorbei, die wöchentliche Serie läuft weiter. `/rps tournament` zeigt das nächste.",
  },
  weekly: "Jede Woche",
  opensAt: (when) => `Anmeldestart: ${when}`,
  prize: (role) => `Preis: ${role}`,
  nextCup: (when) => `Nächstes Turnier: ${when}`,
  seriesCancelled: "Die wöchentliche Serie ist beendet.",
  seriesEmpty: "Nach drei Wochen ohne Turnier ist die Serie beendet.",
  askSeries: "Nur diese Woche auslassen oder die wöchentliche Serie ganz beenden?",
  skipWeek: "Diese Woche auslassen",
  stopSeries: "Serie beenden",
  thisWeek: (when) => `Diese Woche: ${when}`,
  events: "Turniere auf diesem Server",
  underWay: "Läuft",
  joined: (players) => `Bisher angemeldet: ${players}`,
  howToOpen:
    "Jeder Button holt sein Turnier zurück. Um ein weiteres zu eröffnen, gib bei `/rps tournament` eine Option an, etwa `name`.",
  howToMove: "Ein Turnier aus einem anderen Kanal zieht hierher um, wenn du seinen Button drückst.",
  channelGone:
    "Sein Kanal wurde gelöscht oder vor mir verborgen. Lass mich ihn sehen oder hol das Turnier mit `/rps tournament` in einen anderen.",
  unseen: (channel) =>
    `Ich konnte das Turnier in ${channel} nicht posten. Lass mich dort posten oder hol es mit \`/rps tournament\` in einen anderen Kanal.`,
};
