import type { en } from "./en.ts";

export const fr: typeof en = {
  voided: "Le duel a été annulé. Il ne compte pas.",
  barred: (mention) => `${mention} n’a plus accès aux duels ni au classement de ce serveur.`,
  unbarred: (mention) => `${mention} peut de nouveau jouer des duels ici.`,
  commands: {
    void: {
      about: "Annule le duel en cours d’un membre, sans effet sur les cotes",
      player: "L’une des deux personnes du duel",
      rival: "L’autre personne, s’il y a plusieurs duels en différé",
    },
    bar: {
      about: "Exclus quelqu’un des duels et du classement de ce serveur",
      player: "Un membre, ou l’identifiant d’une personne partie",
      lift: "Lève l’exclusion",
    },
  },
  refusals: {
    "no-duel-here":
      "Cette personne n’a pas de duel en cours sur ce serveur : il n’y a rien à annuler.",
    "not-host": "Il faut la permission Gérer le serveur ou le rôle `hosts`. Demande aux admins.",
    "own-duel":
      "Tu ne peux pas annuler ton propre duel. Demande à une autre personne de l’équipe d’animation ou aux admins.",
    "which-duel": (count) =>
      `Cette personne a ici ${count} duels en différé. Précise lequel avec \`rival\`.`,
  },
};
