import { named, number } from "../../../i18n/texts/fr.ts";
import type { en } from "./en.ts";

export const fr: typeof en = {
  rankings: { duels: "Duels", solo: "Solo" },
  title: (ranking, season) => `Classement : ${ranking} · Saison ${season}`,
  empty: {
    duels: "Pas encore de duel classé. Lances-en un avec `/rps open`.",
    solo: "Pas encore de victoire. Bats l’ordinateur en un jeu ou plus avec `/rps play`.",
  },
  legend: {
    duels: "Duels classés de la saison sur ce serveur.",
    solo: "Victoires contre l’ordinateur, en un jeu ou plus.",
  },
  page: (page, pages) => `Page ${number(page)} sur ${number(pages)}`,
  idle: (days) => `Aucun duel classé depuis ${days} jours.`,
  previous: "Précédent",
  next: "Suivant",
  statsTitle: (name) => `Statistiques : ${name}`,
  rating: (rating, place) => `Cote **${rating}**, n° ${number(place)}`,
  unlistedRating: (rating) => `Cote ${rating}, masquée dans le classement`,
  soloPlace: (place) => `N° ${number(place)} du classement solo`,
  throws: "Coups",
  against: (name) => `Contre ${named(name)}`,
  recent: "Derniers matchs",
  outcomes: {
    win: (rival) => `Victoire contre ${named(rival)}`,
    loss: (rival) => `Défaite contre ${named(rival)}`,
    draw: (rival) => `Match nul contre ${named(rival)}`,
  },
  commands: {
    standings: {
      about: "Affiche le classement de ce serveur",
      table: "Les duels, ou les victoires contre l’ordinateur",
      season: "Le numéro d’une saison passée",
    },
    stats: {
      about: "Affiche le bilan, la cote et les manies de quelqu’un",
      player: "Le membre à afficher. Toi par défaut",
      against: "Ajoute son face-à-face avec ce membre",
    },
  },
  refusals: {
    "against-self":
      "Un face-à-face demande deux personnes différentes. Choisis-en une autre pour `against`.",
    "no-seasons": "Ce classement n’est pas découpé en saisons. Retire `season`.",
    "no-such-season": (current) =>
      `Cette saison n’a pas été jouée. Choisis-en une de 1 à ${current}.`,
  },
  columns: { rating: "Cote", record: "V-D", hard: "Diff.", random: "Has.", easy: "Fac." },
  here: (season) => `Ce serveur, saison ${season}`,
  ratedRecord: (tally) => `Duels classés : ${tally}`,
};
