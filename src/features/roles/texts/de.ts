import type { en } from "./en.ts";

export const de: typeof en = {
  noHosts: "Turnierleitung: **nur Admins**",
  hosts: (role) => `Turnierleitung: Admins und ${role}`,
  allowHosts:
    "Discord blendet `/rps-admin` für die Turnierleitung aus, bis du es unter Servereinstellungen → Integrationen für ihre Rolle freigibst. Sie kann davon nur `void` nutzen.",
  hostsGone:
    "Die Rolle der Turnierleitung wurde gelöscht. Wähle mit `hosts` eine andere oder nutze `clear`.",
  championRoleGone:
    "Die Rolle für den Saisonsieg wurde gelöscht. Wähle mit `champion-role` eine andere oder nutze `clear`.",
  cupRoleGone:
    "Die Preisrolle eines Turniers wurde gelöscht und kann nicht vergeben werden. Um eine andere auszusetzen, eröffne ein neues Turnier mit `role`.",
  unseenChannels:
    "Was eine Preisrolle in Kanälen darf, die vor mir verborgen sind, kann ich nicht sehen.",
  championLeft: (role) =>
    `Wer ${role} zuletzt gewonnen hat, hat den Server verlassen. Die Rolle wartet auf den nächsten Sieg.`,
  championLost: (role) =>
    `Wer ${role} zuletzt gewonnen hat, hat die Rolle nicht mehr. Gib sie von Hand zurück oder warte auf den nächsten Sieg.`,
  stillOwed: (role) =>
    `${role} konnte nach dem letzten Sieg nicht weitergegeben werden. Behebe das und öffne die Einstellungen erneut, dann hole ich es nach.`,
  passingNow: (role) =>
    `${role} konnte nach dem letzten Sieg nicht weitergegeben werden. Ich versuche es jetzt erneut.`,
  notPassed: (role) =>
    `${role} konnte nach dem letzten Sieg nicht weitergegeben werden. Ich brauche die Berechtigung „Rollen verwalten“ und eine höhere Rolle, und die Preisrolle darf weder Moderationsrechte noch andere Mitglieder haben.`,
  twoFactor: (role) =>
    `Ich konnte ${role} nicht weitergeben: Dieser Server verlangt für die Moderation Zwei-Faktor-Authentifizierung. Wer diesen Bot betreibt, muss sie im eigenen Discord-Konto aktivieren. Öffne danach die Einstellungen erneut.`,
  commands: {
    settings: {
      hosts: "Eine Rolle, die Turniere leiten und fremde Duelle annullieren darf",
    },
  },
  refusals: {
    "try-again":
      "Discord hat mir die Rollen dieses Servers nicht rechtzeitig genannt, daher wurde nichts geändert. Versuch es noch einmal.",
    "bot-not-in-server":
      "Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann deshalb keine Rollen vergeben. Die Admins können mich über meinen Einladungslink hinzufügen.",
    "role-gone": "Diese Rolle wurde gelöscht. Wähle eine andere.",
    "everyone-prize":
      "Diese Rolle haben schon alle, also taugt sie nicht als Preis. Erstelle dafür eine eigene Rolle und wähle sie aus.",
    managed: (role) =>
      `${role} gehört zu einem Bot oder einer Integration und lässt sich nicht vergeben. Erstelle für den Preis eine eigene Rolle und wähle sie aus.`,
    "held-by-others": (role) =>
      `Jemand hat ${role}, ohne sie gewonnen zu haben. Sie kann daher kein Preis sein: Sie könnte Rechte in Kanälen haben, die ich nicht sehe. Entziehe sie oder erstelle eine eigene Preisrolle.`,
    "is-hosts": (role) =>
      `${role} ist die Rolle der Turnierleitung (\`hosts\`) und kann kein Preis sein: Ein Sieg darf niemanden zur Turnierleitung machen. Wähle eine andere Rolle.`,
    moderates: (role, permissions) =>
      `${role} hat Moderationsrechte (${permissions}) und kann deshalb kein Preis sein. Entziehe ihr diese Rechte oder wähle eine andere Rolle.`,
    "moderates-channel": (role, permissions, channel) =>
      `${role} hat in ${channel} Moderationsrechte (${permissions}) und kann deshalb kein Preis sein. Entziehe ihr diese Rechte oder wähle eine andere Rolle.`,
    "member-lacks-permission": (role) =>
      `Um ${role} als Preis auszusetzen, brauchst du die Berechtigung „Rollen verwalten“. Frag jemanden, der sie hat.`,
    "member-lacks-rank": (role) =>
      `${role} steht nicht unter deiner höchsten Rolle, daher kannst du sie nicht als Preis aussetzen. Wähle eine niedrigere Rolle oder frag jemanden mit einer höheren.`,
    "bot-lacks-permission": (role) =>
      `Um ${role} zu vergeben, brauche ich die Berechtigung „Rollen verwalten“. Aktiviere sie unter Servereinstellungen → Rollen für meine Rolle.`,
    "bot-lacks-rank": (role) =>
      `Ich kann nur Rollen vergeben, die unter meiner stehen. Zieh meine Rolle unter Servereinstellungen → Rollen über ${role}.`,
    "everyone-hosts":
      "Damit dürften alle Mitglieder Duelle annullieren. Wähle eine andere Rolle oder erlaube mit `organisers` allen, ein Turnier zu eröffnen.",
    "is-prize": (role) =>
      `${role} ist als Preis ausgesetzt oder schon vergeben, und ein Sieg darf niemanden zur Turnierleitung machen. Wähle eine andere Rolle.`,
  },
};
