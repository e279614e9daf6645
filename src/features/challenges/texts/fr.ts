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
  list: "Défis en attente",
  numbered: (number) => `Défi ${number}`,
  notPinged: "Aucune notification n’a été envoyée, car tu as déjà demandé ces dernières 24 heures.",
  allSealed: "Tout est scellé. Je t’appellerai quand ce sera de nouveau à toi.",
  sealAhead: (most) =>
    `Scelle jusqu’à ${most} coups maintenant. Personne n’en voit un avant que ton adversaire ait joué contre.`,
  slow: "Un duel en différé, à votre rythme.",
  liveOrSlow: (minutes) =>
    `Accepté sous ${minutes} minutes, il se joue en direct. Ensuite, en différé, à votre rythme.`,
  ahead: "Jouer d’avance",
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
      `Ce défi est déjà en attente. Renvoie-le par commande pour changer ses conditions. Expiration : ${fromNow(until)}`,
    "own-challenge": "C’est ton propre défi. Quelqu’un d’autre doit le relever.",
    "not-your-challenge":
      "Ce n’est pas à toi de répondre à ce défi. Lance le tien avec `/rps open`.",
    paused: (until) =>
      `Ton dernier défi à cette personne n’a pas été relevé. Prochain essai : ${fromNow(until)}`,
    "not-accepting": "Cette personne n’accepte pas les défis. Essaie `/rps open`.",
    "you-blocked": "Tu as bloqué cette personne. Tu peux la débloquer dans `/rps privacy`.",
    "rival-deleted": "Cette personne a effacé ses données. Lance un défi avec `/rps open`.",
    "rival-barred": "Cette personne est exclue des duels de ce serveur. Essaie `/rps open`.",
    "cannot-take": "Tu ne peux pas relever ce défi pour le moment. Lance le tien avec `/rps open`.",
    "not-challenger":
      "Seule la personne qui a lancé le défi peut jouer d’avance. Accepte-le pour jouer.",
    "all-sealed": (most) =>
      `Tu as scellé ${most} coups, le maximum. C’est à ton adversaire de jouer.`,
    "one-each": "Vous avez déjà un duel en différé. `/rps score` le fait revenir.",
    "no-room": (most) =>
      `Tu as ${most} duels en différé et défis en attente, le maximum. Termines-en un depuis \`/rps score\`, ou retire un défi.`,
  },
  noStakes: "Revanche, cette fois sans enjeu.",
};
