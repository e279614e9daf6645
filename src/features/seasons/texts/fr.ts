import { number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  season: (season) => `Saison ${season}`,
  ask: (season) =>
    `Clore la saison ${season} ? Ses classements restent consultables, et tout le monde commence la suivante avec une nouvelle cote.`,
  podiumGoesTo: (channelId) => `Si quelqu’un a joué, je publierai le podium dans <#${channelId}>.`,
  started: (season) => `La saison ${season} a commencé.`,
  podium: {
    champion: (mention, season) => `${mention} remporte la saison ${season} !`,
    over: (season) => `Fin de la saison ${season}`,
    players: {
      duels: (count) => `Personnes ayant joué en duel classé : ${number(count)}`,
      solo: (count) => `Personnes ayant battu l’ordinateur : ${number(count)}`,
    },
    noChampion: (wins) =>
      `Pas de titre cette fois : il faut ${wins} victoires en duel classé, et plus de victoires que de défaites.`,
    titleRule: (wins) =>
      `Le titre va à la personne la mieux classée ayant au moins ${wins} victoires, et plus de victoires que de défaites.`,
    passedOver: {
      "few-wins": (names) => `Trop peu de victoires : ${names}`,
      "no-winning-record": (names) => `Pas plus de victoires que de défaites : ${names}`,
    },
    left: (name) => `${name} a quitté le serveur et garde son titre.`,
    roleUnheld: (role) => `Personne ne reçoit donc ${role} cette fois.`,
    bestSolo: (name) => `En tête contre l’ordinateur : **${name}**`,
    next: (season) => `La **saison ${season}** est lancée, et tout le monde repart à égalité.`,
    until: (when) => `Fin de la saison : ${when}`,
    table: "Classement final",
    tieRule:
      "À cote égale, le nombre de victoires départage, puis la date à laquelle la cote a été atteinte.",
  },
  honours: {
    unnamedCup: "Tournoi",
    unnamedArena: "Arène",
    name: "Palmarès",
    empty: "Pas encore de titre. Remporte un tournoi ou une saison pour ouvrir le palmarès.",
    legend: "Les titres des saisons et tournois de ce serveur, du plus récent au plus ancien.",
  },
  lengths: {
    manual: "Manuelles",
    weekly: "Hebdomadaires",
    monthly: "Mensuelles",
    quarterly: "Trimestrielles",
  },
  settings: {
    seasons: (length) => `Saisons : **${length}**`,
    ends: (season, when, fromNow) => `Fin de la saison ${season} : ${when} (${fromNow})`,
    endsByHand: (season) =>
      `La saison ${season} dure jusqu’à sa clôture avec \`/rps-admin season\`.`,
    results: (channelId) => `Podiums : dans <#${channelId}>`,
    resultsWherePlayed: "Podiums : **dans le salon du dernier duel classé**",
    championRole: (role) => `Rôle remis en fin de saison : ${role}`,
    noRole: "aucun",
  },
  export: {
    preparing: "Préparation des fichiers…",
    ready: (season) =>
      `Voici l’export de la saison ${season}, sans les tableaux vides ni les membres masqués.`,
    nothing: (season) =>
      `Rien à exporter : personne ne figure dans la saison ${season}, et il n’y a pas encore de titre.`,
    ended: (season) => `Pour la saison terminée : \`/rps-admin export season:${season}\``,
    cut: (file, rows) => `${file} ne contient que les ${number(rows)} premières lignes.`,
  },
  columns: {
    place: "Place",
    name: "Nom",
    username: "Nom d’utilisateur",
    rating: "Cote",
    wins: "Victoires",
    losses: "Défaites",
    draws: "Nuls",
    date: "Date",
    title: "Titre",
  },
  commands: {
    season: {
      about: "Clôt la saison sur un podium et en lance une nouvelle",
    },
    export: {
      about: "Exporte les classements et le palmarès en fichiers CSV",
    },
    seasons: "Le rythme des saisons, closes à minuit dans le fuseau horaire du serveur",
    results: "Le salon où publier le podium de chaque saison",
    championRole: "Un rôle transmis à la personne qui remporte chaque saison",
  },
  refusals: {
    "season-ended": (season) =>
      `La saison ${season} est déjà close. Lance \`/rps-admin season\` pour clore la suivante.`,
  },
};
