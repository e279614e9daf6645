import { number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  title: "Servereinstellungen",
  saved: "Gespeichert. Laufende Duelle behalten ihre Bedenkzeit.",
  clock: (seconds) => `Bedenkzeit: **${number(seconds)} Sekunden**`,
  format: (format) => `Duellformat: **${format}**`,
  channel: (channelId) => `Spielort: <#${channelId}> samt Threads`,
  anywhere: "Spielort: **überall**",
  pingsOn: "Pings: **an**",
  pingsOff: "Pings: **aus**",
  language: (name) => `Sprache: **${name}**`,
  automatic: "Wie in Discord",
  commands: {
    settings: {
      about: "Zeigt oder ändert die Einstellungen dieses Servers",
      clock: "Sekunden, um im Duell auf einen Zug zu antworten",
      format: "Das Format für Duelle ohne eigene Angabe",
      channel: "Nur in diesem Kanal und seinen Threads spielen",
      anywhere: "Das Spielen wieder in allen Kanälen erlauben",
      pings: "Ob der Bot Mitglieder anpingen darf",
      language: "Die Sprache öffentlicher Nachrichten",
      clear: "Eine Einstellung auf den Standard zurücksetzen",
    },
  },
  refusals: {
    barred: "Du bist für Duelle auf diesem Server gesperrt. Die Admins können das aufheben.",
    "needs-server": "Das geht nur auf einem Server, der mich hinzugefügt hat. Versuch es dort.",
    "wrong-channel": (channelId) =>
      `Auf diesem Server wird in <#${channelId}> gespielt. Versuch es dort.`,
    "not-manager": "Dafür brauchst du die Berechtigung „Server verwalten“. Frag die Admins.",
    "channel-and-anywhere":
      "`channel` und `anywhere` widersprechen sich. Gib nur eins von beiden an.",
    "set-and-clear": (name) =>
      `\`${name}\` wird zugleich gesetzt und zurückgesetzt. Gib nur eins von beiden an.`,
    "bot-absent":
      "Dieser Server hat meine Befehle, aber nicht meinen Bot, daher kann ich nur antworten und nicht posten. Lade mich mit dem Scope `bot` neu ein.",
    unseen: (permissions) =>
      `Außer dir würde es niemand sehen, denn dir fehlt hier: ${permissions}. Versuch es woanders oder bitte die Admins, mich zum Server hinzuzufügen.`,
    "cannot-post": (channelId, permissions, option) =>
      `In <#${channelId}> kann ich nicht posten. Gib mir dort ${permissions} oder wähle mit \`${option}\` einen anderen Kanal.`,
  },
  howToChange: "Zum Ändern nutze `/rps-admin settings` mit der passenden Option.",
  channelGone:
    "Der Kanal zum Spielen wurde gelöscht, daher darf überall gespielt werden. Wähle mit `channel` einen anderen oder nutze `anywhere`.",
  chosenGone: (option) =>
    `Der Kanal für \`${option}\` wurde gelöscht, oder ich sehe ihn nicht mehr. Wähle einen anderen oder nutze \`clear\`.`,
  permissions: {
    ViewChannel: "Kanal ansehen",
    SendMessages: "Nachrichten senden",
    SendMessagesInThreads: "Nachrichten in Threads senden",
    UseExternalApps: "Externe Apps verwenden",
    EmbedLinks: "Links einbetten",
  },
  channelHidden:
    "Ich sehe diesen Kanal nicht und kann dort nur antworten. Gib mir dort „Kanal ansehen“, damit ich posten kann.",
};
