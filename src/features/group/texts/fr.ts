import type { en } from "./en.ts";

export const fr: typeof en = {
  start: "En groupe",
  throwToJoin: "Joue un coup pour participer. Tout le monde sera départagé.",
  joined: (count) => `En lice : ${count}`,
  hostReveals: (host) => `Les coups restent cachés jusqu’à ce que ${host} les révèle.`,
  reveals: (when) => `Révélation au plus tard : ${when}`,
  lapses: (when) => `Délai pour être au moins deux : ${when}`,
  throwAgain: (round) => `Échange ${round} : les ex æquo rejouent.`,
  thrownMark: "✅ a joué",
  rarestFirst: "Quand les trois coups sortent, le plus rare passe devant.",
  first: (name) => `${name} l’emporte`,
  last: (name) => `Dernière place : ${name}`,
  lapsed: "Trop peu de monde : rien n’a été décidé.",
  cancelled: "Annulé par qui l’a lancé : rien n’a été décidé.",
  cancel: "Annuler",
  reveal: "Révéler",
  again: "Rejouer",
  reasons: {
    inRound: (round, why) => `Échange ${round} : ${why}`,
    comma: ", ",
    beat: (hands) => `bat ${hands}`,
    lost: (hands) => `perd contre ${hands}`,
    rarer: (hands) => `plus rare que ${hands}`,
    commoner: (hands) => `plus fréquent que ${hands}`,
    same: "même coup, toujours ex æquo",
    even: "à parts égales, toujours ex æquo",
    ahead: "devant qui n’a pas joué",
    absent: "aucun coup joué à temps",
    excluded: "hors jeu, donc derrière",
    stuck: (rounds) => `${rounds} fois ex æquo`,
    byLot: "place tirée au sort",
    earlier: "Décidé lors d’un échange passé",
  },
  commands: {
    group: {
      about: "Un chifoumi pour tout le groupe : de 2 à 25 personnes, de la première à la dernière",
      stakes: "L’enjeu, par exemple : la dernière place paie le repas",
    },
  },
  refusals: {
    "already-thrown": (move) =>
      `Tu as déjà joué ${move} dans cet échange, et c’est ce coup qui compte.`,
    full: (most) =>
      `Ce groupe est complet (${most} personnes). Lances-en un autre avec \`/rps group\`.`,
    "too-late":
      "Les premiers coups sont révélés, il est trop tard pour participer. Lance un autre groupe avec `/rps group`.",
    settled: "Ta place est fixée, tu n’as plus rien à jouer.",
    "earlier-round": (round) =>
      `Ce bouton valait pour un échange passé. Le groupe en est à l’échange ${round}.`,
    "not-host":
      "Seule la personne qui a lancé le groupe peut montrer les coups plus tôt. Sinon, cela se fait tout seul.",
    "not-yours": "Seule la personne qui a lancé le groupe peut l’annuler.",
    "under-way":
      "Des coups sont révélés, il est trop tard pour annuler. Le groupe joue jusqu’au bout.",
    "too-few": "Il faut d’abord que deux personnes au moins aient joué.",
    over: "Ce groupe est terminé. Lances-en un autre avec `/rps group`.",
    "already-again": "Le suivant est déjà lancé. Il est plus bas.",
    "nobody-here":
      "Personne d’autre ne verrait le groupe ici. Essaie sur un serveur ou dans un groupe privé.",
    barred:
      "Tu ne peux pas jouer contre les autres sur ce serveur. Les admins peuvent lever cette exclusion.",
  },
  waitingFor: (names) => `On attend ${names}`,
};
