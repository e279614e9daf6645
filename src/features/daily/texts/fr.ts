import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  name: "Énigme du jour",
  title: (day) => `Énigme du jour n° ${day}`,
  howTo: (wins, rounds) =>
    `L’ordi suit une règle secrète, la même pour tout le monde aujourd’hui. Trouve-la et gagne ${wins} échanges d’affilée, en ${rounds} au plus.`,
  run: (wins, needed) => `Série : ${wins} sur ${needed}`,
  round: (round, most) => `Échange ${round} sur ${most}`,
  legend: "🟩 gagné · ⬜ nul · ⬛ perdu",
  solved: (rounds) => `Résolue en ${rounds} échanges`,
  unsolved: (rounds) => `Non résolue en ${rounds} échanges`,
  streak: (days) => `Réussites d’affilée : ${number(days)}`,
  forgiven: (hours) =>
    `Un jour sauté est pardonné s’il y a au plus ${hours} heures entre deux réussites.`,
  tally: (won, tied, lost) => `Gagnés : ${won}, nuls : ${tied}, perdus : ${lost}`,
  next: (when) => `Un essai par jour. Prochaine énigme : ${when}`,
  share: "Partager",
  play: "Jouer",
  rules: {
    comma: ", ",
    cycle: (hands) => `La règle : l’ordi répète ${hands}.`,
    answers: (pairs) => `La règle : l’ordi répond à ton dernier coup. ${pairs}.`,
    answer: (yours, its) => `${yours} → ${its}`,
    outcome: (won, lost, tied) =>
      `La règle : après une victoire, l’ordi joue ${won} ; après une défaite, ${lost} ; après un échange nul, ${tied}.`,
    every: (usually, rounds, instead) =>
      `La règle : l’ordi joue ${usually}, mais aux échanges ${rounds}, etc., ${instead}.`,
    responses: {
      yours: {
        same: "ton dernier coup",
        winner: "ce qui bat ton dernier coup",
        loser: "ce qui perd contre ton dernier coup",
      },
      "its-own": {
        same: "encore son dernier coup",
        winner: "ce qui bat son dernier coup",
        loser: "ce qui perd contre son dernier coup",
      },
      "yours-before": {
        same: "ton avant-dernier coup",
        winner: "ce qui bat ton avant-dernier coup",
        loser: "ce qui perd contre ton avant-dernier coup",
      },
    },
  },
  record: (solved, begun) => `Résolues : ${number(solved)} sur ${number(begun)}`,
  streaks: (current, best) => `Réussites d’affilée : ${number(current)} (record : ${number(best)})`,
  distribution: "Selon le nombre d’échanges :",
  rounds: "Échanges",
  recap: {
    title: (day) => `L’énigme d’hier, n° ${day}`,
    players: (count) => `Participations en tout : ${number(count)}`,
    run: (days) => `Jours de suite où quelqu’un l’a résolue ici : ${number(days)}`,
    today: "Celle du jour t’attend.",
    on: (channelId, time) => `Récap du jour : <#${channelId}> à ${time}`,
    next: (when) => `Prochain récap : ${when}`,
    off: "Récap du jour : **désactivé**",
    about: "Où publier chaque matin le classement de l’énigme d’hier",
  },
  tables: {
    today: {
      empty: "Personne ici n’a encore fini l’énigme du jour. Lance-toi avec `/rps daily`.",
      legend: "Les résultats du jour sur ce serveur. X : non résolue.",
    },
    yesterday: {
      name: "Hier",
      empty: "Personne ici n’a terminé l’énigme d’hier.",
      legend: "Les parties d’hier sur ce serveur. X : non résolue.",
    },
  },
  commands: { daily: { about: "L’énigme du jour : trouve la règle secrète de l’ordinateur" } },
  refusals: {
    attempted: (next) =>
      `Tu as déjà utilisé ton essai pour cette énigme. La prochaine : ${fromNow(next)}`,
    closed: "Cette énigme est close. `/rps daily` ouvre celle du jour.",
    "earlier-round": (round) =>
      `Ce bouton valait pour un échange passé, donc rien n’a été joué. Tu en es à l’échange ${round} : \`/rps daily\` fait revenir le plateau.`,
    shared: "Tu as déjà publié ce résultat ici.",
    barred: "Une exclusion t’empêche de publier sur ce serveur. Les admins peuvent la lever.",
  },
  yesterdays: (when) =>
    `C’est l’énigme d’hier. Celle du jour s’ouvre quand tu l’as terminée. Clôture : ${when}`,
  nextIsOut: "La nouvelle énigme est là : `/rps daily`",
  hint: "L’ordi peut répéter un cycle ou réagir aux échanges passés, parfois avec une exception à intervalle régulier.",
  fromRound: (round) => `À partir de l’échange ${round}`,
};
