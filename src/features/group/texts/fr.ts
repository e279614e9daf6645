import type { en } from "./en.ts";

export const fr: typeof en = {
  start: "En groupe",
  throwToJoin: "Joue un coup pour participer. Chacun aura sa place.",
  joined: (count) => `Joueurs : ${count}`,
  hostReveals: (host) => `Les mains restent cachées, puis ${host} les révèle.`,
  reveals: (when) => `Révélation au plus tard : ${when}`,
  lapses: (when) => `Sans deux joueurs, expiration : ${when}`,
  throwAgain: (round) => `Échange ${round} : les ex æquo rejouent.`,
  thrownMark: "✅ a joué",
  lotMark: "🎲 place tirée au sort",
  first: (name) => `${name} l’emporte`,
  last: (name) => `Dernière place : ${name}`,
  lapsed: "Trop peu de joueurs : rien n’a été décidé.",
  calledOff: "Annulé : vos clics ne me parvenaient pas.",
  reveal: "Révéler",
  again: "Rejouer",
  reasons: {
    same: (hand) => `Même coup pour tous (${hand}) : toujours ex æquo.`,
    even: "Les trois mains à parts égales : toujours ex æquo.",
    rarest: "Les trois mains : la plus rare passe devant.",
    level: (beats) => `Deux sont sorties autant de fois : ${beats}`,
    absent: "Pas de coup, donc derrière.",
    absentByLot: "Pas de coup, donc derrière, par tirage au sort.",
    byLot: (rounds) => `${rounds} échanges ex æquo : tirage au sort.`,
  },
  commands: {
    group: {
      about: "Un chifoumi pour tout le groupe : de 2 à 25 personnes, de la première à la dernière",
      stakes: "Ce qui se décide, par exemple : la dernière place paie le repas",
    },
  },
  refusals: {
    "already-thrown": (move) =>
      `Tu as déjà joué ${move} dans cet échange, et c’est ce coup qui compte.`,
    full: (most) =>
      `Ce groupe est complet, à ${most} joueurs. Lances-en un autre avec \`/rps group\`.`,
    "too-late":
      "Les premières mains sont révélées, il est trop tard pour participer. Lance un autre groupe avec `/rps group`.",
    settled: "Ta place est fixée, tu n’as plus rien à jouer.",
    "earlier-round": (round) =>
      `Ce bouton valait pour un échange passé. Le groupe en est à l’échange ${round}.`,
    "not-host":
      "Seule la personne qui a lancé le groupe peut montrer les mains plus tôt. Sinon, cela se fait tout seul.",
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
