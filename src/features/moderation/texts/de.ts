import type { en } from "./en.ts";

export const de: typeof en = {
  voided: "Das Duell ist annulliert und zählt nicht.",
  barred: (mention) => `${mention} ist für die Duelle und Ranglisten dieses Servers gesperrt.`,
  unbarred: (mention) => `${mention} darf hier wieder Duelle spielen.`,
  commands: {
    void: {
      about: "Beende das laufende Duell eines Mitglieds ohne Wertung",
      player: "Eines der beiden Mitglieder im Duell",
      rival: "Das Gegenüber, falls es mehrere Fernduelle gibt",
    },
    bar: {
      about: "Sperre jemanden für die Duelle und Ranglisten dieses Servers",
      player: "Ein Mitglied oder die ID eines ehemaligen Mitglieds",
      lift: "Die Sperre aufheben",
    },
  },
  refusals: {
    "no-duel-here":
      "Dieses Mitglied hat auf diesem Server kein laufendes Duell, also gibt es nichts zu annullieren.",
    "not-host":
      "Dafür brauchst du die Berechtigung „Server verwalten“ oder die Rolle für `hosts`. Frag die Admins.",
    "own-duel":
      "Dein eigenes Duell kannst du nicht annullieren. Frag jemand anderen aus der Turnierleitung oder die Admins.",
    "which-duel": (count) =>
      `Dieses Mitglied hat hier ${count} Fernduelle. Gib mit \`rival\` an, welches du meinst.`,
  },
};
