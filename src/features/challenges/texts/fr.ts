import { fromNow } from "../../../i18n/markup.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  challenges: (challenger, target) => `${challenger} défie ${target}`,
  challengesAnyone: (challenger) => `${challenger} lance un défi ouvert`,
  lapses: (when) => `Expiration : ${when}`,
  closed: { declined: "Refusé.", withdrawn: "Retiré.", lapsed: "Expiré sans réponse." },
  accept: "Accepter",
  decline: "Refuser",
  withdraw: "Retirer",
  rematchOn: "Place à la revanche : le plateau a remplacé le défi.",
  termsChanged:
    "Les conditions ont changé, donc rien n’a été accepté. Si celles-ci te vont, appuie sur Accepter dans le message le plus récent.",
  commands: {
    open: { about: "Lance un défi que tout le monde peut relever" },
  },
  refusals: {
    "challenge-self":
      "Tu ne peux pas te défier toi-même. Laisse `opponent` vide pour affronter l’ordinateur.",
    "challenge-bot":
      "Les autres bots ne jouent pas. Laisse `opponent` vide pour affronter l’ordinateur.",
    "challenge-closed":
      "Ce défi n’est plus ouvert : il a été relevé ou a pris fin. Lance le tien avec `/rps open`.",
    "challenge-pending": (until) =>
      `Tu as déjà un défi en attente. Renvoie-le pour changer ses conditions, ou retire-le pour défier quelqu’un d’autre. Expiration : ${fromNow(until)}`,
    "own-challenge": "C’est ton propre défi. Quelqu’un d’autre doit le relever.",
    "not-your-challenge":
      "Ce n’est pas à toi de répondre à ce défi. Lance le tien avec `/rps open`.",
    paused: (until) =>
      `Ton dernier défi à cette personne n’a pas été relevé. Prochain essai : ${fromNow(until)}`,
    "not-accepting": "Cette personne n’accepte pas les défis. Essaie `/rps open`.",
    "you-blocked": "Tu as bloqué cette personne. Tu peux la débloquer dans `/rps privacy`.",
    "rival-in-duel": "Cette personne joue un autre duel. Réessaie quand il sera terminé.",
    "rival-deleted": "Cette personne a effacé ses données. Lance un défi avec `/rps open`.",
    "rival-barred": "Cette personne est exclue des duels de ce serveur. Essaie `/rps open`.",
    "cannot-take": "Tu ne peux pas relever ce défi pour le moment. Lance le tien avec `/rps open`.",
  },
  noStakes: "Revanche, cette fois sans enjeu.",
};
