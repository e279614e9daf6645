import { number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  title: "Tes données",
  stored:
    "Je garde ton identifiant Discord, tes noms d’affichage, tes totaux, tes séries, tes cotes et tes 100 derniers échanges jusqu’à ce que tu les effaces. Un match est conservé 90 jours après sa fin, une partie en groupe 30 jours, et tes coups dans l’énigme du jour environ trois jours. Je ne lis jamais les messages.",
  status: {
    open: "Défis : **autorisés**",
    closed: "Défis : **refusés**",
    listed: "Classement : **nom affiché**",
    hidden: "Classement : **nom masqué**",
    blocked: (count) => `Membres bloqués : **${number(count)}**`,
  },
  close: "Refuser les défis",
  reopen: "Autoriser les défis",
  hide: "Me masquer",
  show: "M’afficher",
  block: "Bloquer quelqu’un",
  unblock: "Débloquer quelqu’un",
  blocked: (mention) => `Tu as bloqué ${mention}, qui n’en saura rien.`,
  unblocked: (mention) => `Tu as débloqué ${mention}.`,
  unblockAll: "Tout débloquer",
  export: "Exporter",
  exported: "Voici ce que j’ai enregistré sur toi.",
  erase: "Effacer",
  askErase:
    "Effacer ton nom, tes matchs, tes totaux, tes séries et tes cotes, sur tous les serveurs ? C’est irréversible, un duel en cours est perdu, et les rôles remportés te sont retirés. Tes choix de confidentialité, les exclusions et les limites quotidiennes restent, sous un code qui remplace ton identifiant. Les messages déjà publiés ne sont pas effacés.",
  erased: "Tes données ont été effacées.",
  commands: {
    privacy: { about: "Exporte ou efface tes données, bloque quelqu’un ou mets-toi en retrait" },
  },
  refusals: {
    "block-self": "Tu ne peux pas te bloquer toi-même. Choisis quelqu’un d’autre.",
    "too-many-blocks": (most) =>
      `Tu peux bloquer ${number(most)} membres au maximum. Lève un blocage, ou refuse tous les défis.`,
  },
};
