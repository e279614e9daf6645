import { number } from "../../../i18n/texts/de.ts";
import type { en } from "./en.ts";

export const de: typeof en = {
  title: "Deine Daten",
  stored:
    "Ich speichere deine Discord-ID, deine Anzeigenamen, deine Bilanz, Serien und Wertungen sowie deine letzten 100 Runden, bis du sie löschst. Ein Match bleibt nach seinem Ende 90 Tage gespeichert, eine Gruppenrunde 30 Tage, deine Züge im Tagesrätsel etwa drei Tage. Nachrichten lese ich nie.",
  status: {
    open: "Herausforderungen: **an**",
    closed: "Herausforderungen: **aus**",
    listed: "Rangliste: **sichtbar**",
    hidden: "Rangliste: **verborgen**",
    blocked: (count) => `Blockierte Mitglieder: **${number(count)}**`,
  },
  close: "Herausforderungen aus",
  reopen: "Herausforderungen an",
  hide: "Rang verbergen",
  show: "Rang zeigen",
  block: "Mitglied blockieren",
  unblock: "Mitglied freigeben",
  blocked: (mention) => `${mention} ist blockiert und erfährt nichts davon.`,
  unblocked: (mention) => `${mention} ist nicht mehr blockiert.`,
  unblockAll: "Alle freigeben",
  export: "Export",
  exported: "Das habe ich über dich gespeichert.",
  erase: "Löschen",
  askErase:
    "Deinen Namen, deine Matches, deine Bilanz und deine Wertungen auf allen Servern löschen? Das lässt sich nicht rückgängig machen, ein laufendes Duell verlierst du, und Preisrollen gibst du ab. Deine Datenschutz-Einstellungen, Sperren und Tageslimits bleiben bestehen, unter einem Code statt deiner ID. Schon gesendete Nachrichten bleiben stehen.",
  erased: "Deine Daten sind gelöscht.",
  commands: {
    privacy: {
      about: "Exportiere oder lösche deine Daten, blockiere jemanden oder klink dich aus",
    },
  },
  refusals: {
    "block-self": "Du kannst dich nicht selbst blockieren. Wähle ein anderes Mitglied.",
    "too-many-blocks": (most) =>
      `Du kannst höchstens ${number(most)} Mitglieder blockieren. Gib eins frei oder schalte Herausforderungen ganz aus.`,
  },
};
