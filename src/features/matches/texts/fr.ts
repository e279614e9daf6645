import { chance, counted, named, number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  board: {
    title: (first, second) => `${first} vs ${second}`,
    chooseThrow: "Choisis ton coup.",
    takenBy: "qui marque",
    round: (round) => `Échange ${number(round)}`,
    roundsPlayed: (rounds) => counted(rounds, "échange", "échanges"),
    wins: (name) => `${named(name, "L’")} gagne`,
    draw: "Match nul",
    noResult: "Sans résultat",
    resigned: (name) => `${name} a abandonné.`,
    outOfTime: (name) => `Temps écoulé pour ${name}.`,
    neitherCame: "Personne n’a joué.",
    didNotCome: (name) => `${name} n’a pas répondu à l’appel.`,
    voided: "Annulé par la modération.",
    outOfRounds: (rounds) => `La limite est de ${counted(rounds, "échange", "échanges")}.`,
    abandoned: "Annulé avant le premier échange.",
    lapsed: "Personne n’est revenu le finir.",
    commitment: (digits) => `Scellé d’avance : ${digits}`,
    chance,
    record: "Relevé",
    resign: "Abandonner",
    rematch: "Revanche",
    remembers: "Il se souvient de tes parties passées.",
    harder: "Plus dur",
    interrupted: "Annulé : j’ai été trop longtemps hors ligne ou n’ai pu joindre personne.",
    roundOver: (round) =>
      `Ce bouton valait pour l’échange ${number(round)}, déjà fini. Aucun coup n’a été joué.`,
    bothThrew: (move) => `Même coup : ${move}.`,
    saved: {
      game: "Balle sauvée !",
      set: "Balle sauvée !",
      match: "Balle sauvée !",
    },
    length: "Durée",
    level: "Niveau",
    pickFirst: "Joue, ou règle d’abord durée et niveau.",
  },
  story: {
    turningPoint: (score, round, chance) =>
      `Tournant : ${score} à l’échange ${round}, avec ${chance} de chances de gagner.`,
    saved: (name, points) =>
      `${named(name, "L’")} a sauvé ${counted(points, "balle", "balles")} de match.`,
    longestRun: (name, points) =>
      `Meilleure série : ${counted(points, "point", "points")} pour ${named(name)}.`,
    chart: (name) => `Chances de victoire pour ${named(name)} :`,
    comeback: (score) => `Quelle remontée après ${score} !`,
    chartAlt: (name, lowest, highest) =>
      `Courbe des chances de victoire pour ${named(name)}, point par point. Elle va de ${lowest} à ${highest}.`,
  },
  duel: {
    stakes: (stakes) => `Enjeu : ${stakes}`,
    unsettled: (stakes) => `Non tranché, personne ne doit rien : ${stakes}`,
    rated: "Classé",
    unrated: {
      asked: "Amical, par choix",
      short: "Amical : plus court qu’un jeu",
      "no-server": "Amical : hors d’un serveur qui a ajouté le bot",
      "new-account": "Amical : un compte a moins de 7 jours",
      "pair-limit": "Amical : ce duo a déjà joué 3 duels classés aujourd’hui",
    },
    waitingForBoth: "On attend les deux coups.",
    throwNow: "À toi de jouer.",
    hasThrown: (name) => `${name} a joué.`,
    timeEnds: (name, when) => `Délai pour ${name} : ${when}`,
    lapses: (when) => `Expiration : ${when}`,
    call: (mentions, when) => `${mentions}, c’est le moment de jouer. Délai : ${when}`,
    seriesLead: (name, figures) => `${name} mène ${figures}`,
    seriesLevel: (figures) => `Égalité : ${figures}`,
    finished: (mentions) => `${mentions}, le duel est terminé.`,
    reminder: (mentions, when) =>
      `${mentions}, petit rappel : c’est à toi de jouer. Délai : ${when}`,
    elsewhere: (channelId) => `Ton duel se joue dans <#${channelId}>. Rejoins-le là-bas.`,
  },
  slow: {
    name: "En différé",
    list: "Duels en différé",
    sealed: (name, count) => `${name} en a scellé ${count}`,
    noneSealed: "Rien de scellé",
    turn: (name) => `Au tour de ${name}.`,
    maySeal: (name, count) => `${name} peut en sceller ${count} de plus.`,
    nowSlow: "Le duel est désormais en différé, et j’appelle à chaque tour.",
    restored:
      "Une sauvegarde a été restaurée : le score a pu reculer, et les coups scellés sont annulés.",
    staysSealed: "Chacune reste secrète jusqu’à son échange.",
    sealUpTo: (most) =>
      `Chaque main jouée est scellée. Jusqu’à ${most} d’avance, puis j’appelle l’autre.`,
    meetThenSeal: (most) =>
      `Joue une main contre chaque main scellée. Puis scelles-en jusqu’à ${most}.`,
    whileAway: (name) => `En l’absence de ${name} :`,
    latest: "Derniers tours :",
    deadline: (when) => `Délai : ${when}`,
    yourTurn: "à toi",
    theirTurn: "à l’autre",
    won: "victoire",
    lost: "défaite",
    undecided: "sans vainqueur",
    staleButton: "Ce bouton n’était plus à jour, donc rien n’a été joué.",
    inSolo: "Ton match contre l’ordinateur",
    inLive: (name) => `Ton duel en direct contre ${name}`,
    inSlow: (name) => `Ton duel en différé contre ${name}`,
  },
  career: {
    tally: ({ win, loss, draw }) =>
      [
        counted(win, "victoire", "victoires"),
        counted(loss, "défaite", "défaites"),
        ...(draw > 0 ? [counted(draw, "nul", "nuls")] : []),
      ].join(", "),
    record: "Depuis le début",
    duelRecord: (tally) => `Duels : ${tally}`,
    soloRecord: (level, tally) => `Ordi (${level}) : ${tally}`,
    noRecord: "Pas encore de match terminé.",
    streak: (current, best) =>
      `Victoires d’affilée : ${number(current)} (record : ${number(best)})`,
    scope: "Tous serveurs et saisons, amicaux inclus.",
  },
  move: {
    which: (move) => `Dans quelle partie joues-tu ${move} ?`,
    over: "Ce match est terminé, donc ce coup n’a pas été joué.",
  },
  resign: {
    which: "Quel match veux-tu abandonner ?",
    ask: "Abandonner ce match ? Il comptera comme une défaite.",
    askUnplayed: "Annuler ce match ? Aucun échange n’a été joué, donc rien n’est enregistré.",
    done: "Tu as abandonné.",
    doneUnplayed: "Annulé. Rien n’a été enregistré.",
  },
  alreadyPlaying: {
    ask: (terms) =>
      `Tu as déjà un match contre l’ordinateur. Le reprendre, ou abandonner (cela compte comme une défaite) et lancer celui-ci : **${terms}** ?`,
    resume: "Reprendre",
    restart: "Abandonner et rejouer",
    movedOn: "Le match a avancé depuis ma question, donc rien n’a changé.",
    started: "Ton nouveau match a commencé : son plateau est juste au-dessus.",
  },
  score: {
    live: "`/rps play` ramène le plateau ici.",
    watching: "Ce match est en cours.",
    chances: "Chances de victoire",
    none: "Aucun match à afficher ici.",
    last: "Rien en cours. Voici le dernier résultat.",
  },
  record: {
    sealed:
      "La graine de l’ordinateur reste scellée jusqu’à la fin du match. Garde cette empreinte, puis appuie de nouveau sur **Relevé** pour la vérifier.",
    revealed: (file) =>
      `Voici le match, avec la graine qui a fixé les coups de l’ordinateur. Pour le vérifier, lance \`npm run verify -- ${file}\` dans une copie du code de Rochambeau.`,
    commitment: "Empreinte de la graine de l’ordinateur (SHA-256)",
    seed: "La graine",
    memory: "Son souvenir de toi (haché sous la forme seed:memory)",
  },
  commands: {
    play: {
      about: "Lance un match, défie quelqu’un ou ramène ton plateau",
      opponent: "Qui défier. Laisse vide pour affronter l’ordinateur",
      level: "La façon de jouer de l’ordinateur",
      rated: "Si le duel compte pour le classement (oui par défaut)",
      stakes: "L’enjeu du duel, par exemple : qui perd paie le resto",
      format: "La durée du match",
      private: "N’affiche le plateau que pour toi",
    },
    move: { about: "Joue un coup dans ton match", choice: "Ton coup" },
    score: {
      about: "Affiche le score en direct ou le dernier résultat",
      player: "Le membre à afficher. Toi par défaut",
    },
    resign: { about: "Abandonne ton match" },
    challenge: "Défier au chifoumi",
  },
  refusals: {
    "no-match": "Tu n’as pas de match en cours. Lances-en un avec `/rps play`.",
    "old-question":
      "Cette question a déjà sa réponse ou n’est plus à jour, donc ce clic n’a rien joué.",
    "never-played": "Pas encore de match à afficher. Lances-en un avec `/rps play`.",
    "not-your-match": "C’est le match de quelqu’un d’autre. Lance le tien avec `/rps play`.",
    "match-gone": "Ce match n’est plus conservé. Lances-en un autre avec `/rps play`.",
    "no-record": "Seul un match contre l’ordinateur a un relevé. Lances-en un avec `/rps play`.",
    "own-record":
      "Ce relevé contient tous les coups du match : seule la personne qui l’a joué peut l’obtenir.",
    "match-over": "Ce match est déjà terminé. Lances-en un autre avec `/rps play`.",
    "nothing-to-show": "Cette personne n’a pas encore joué. Défie-la avec `/rps play`.",
    "in-duel":
      "Tu es déjà en duel. Là où il se joue, `/rps play` le réaffiche et `/rps resign` y met fin par abandon.",
    "nobody-here":
      "Personne d’autre ne verrait le plateau ici. Essaie sur un serveur ou dans un groupe privé.",
    "rival-cannot-see":
      "Cette personne ne verrait pas le plateau ici. Défie-la dans un salon que vous partagez.",
    "solo-option":
      "`level` et `private` servent aux matchs contre l’ordinateur. Un duel est public : retire-les.",
    "duel-option":
      "`stakes` et `rated` servent aux duels. Ajoute un `opponent`, ou utilise `/rps open`.",
    "already-thrown": (move) =>
      `Tu as déjà joué ${move} dans cet échange, et c’est ce coup qui compte.`,
    "terms-fixed":
      "Le premier coup est joué, donc la durée et le niveau sont fixés. `/rps play` avec d’autres options repart de zéro.",
    "far-ahead": (ahead, rival) =>
      `Tu as ${ahead} coups d’avance, le maximum. Au tour de ${rival}.`,
    "old-board": "Ce plateau a été remplacé. Utilise le plus récent, que `/rps play` fait revenir.",
    "not-offered": "Ce choix n’existe pas. Choisis dans le menu.",
  },
};
