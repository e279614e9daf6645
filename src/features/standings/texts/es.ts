import { named, number } from "../../../i18n/texts/es.ts";
import type { en } from "./en.ts";

export const es: typeof en = {
  rankings: { duels: "Duelos", solo: "En solitario" },
  title: (ranking, season) => `Clasificación: ${ranking} · Temporada ${season}`,
  empty: {
    duels: "Aún no hay duelos puntuables. Empieza uno con `/rps open`.",
    solo: "Aún no hay victorias. Gana a la CPU, a un juego o más, con `/rps play`.",
  },
  legend: {
    duels: "Solo duelos puntuables de la temporada.",
    solo: "Victorias contra la CPU, a un juego o más.",
  },
  page: (page, pages) => `Página ${number(page)} de ${number(pages)}`,
  idle: (days) => `Sin duelos puntuables desde hace ${days} días.`,
  previous: "Anterior",
  next: "Siguiente",
  statsTitle: (name) => `Estadísticas de ${name}`,
  rating: (rating, place) => `Puntuación **${rating}**, puesto ${number(place)}`,
  unlistedRating: (rating) => `Puntuación ${rating}, oculta en la clasificación`,
  soloPlace: (place) => `Puesto ${number(place)} en solitario`,
  throws: "Jugadas",
  against: (name) => `Contra ${named(name)}`,
  recent: "Últimos partidos",
  outcomes: {
    win: (rival) => `Victoria ante ${named(rival)}`,
    loss: (rival) => `Derrota ante ${named(rival)}`,
    draw: (rival) => `Empate con ${named(rival)}`,
  },
  commands: {
    standings: {
      about: "Muestra la clasificación de este servidor",
      table: "Duelos o victorias contra la CPU",
      season: "El número de una temporada anterior",
    },
    stats: {
      about: "Muestra el balance, la puntuación y las manías de alguien",
      player: "De quién. Por defecto, las tuyas",
      against: "Añade su cara a cara con este miembro",
    },
  },
  refusals: {
    "against-self": "Un cara a cara necesita dos personas distintas. Elige a otra en `against`.",
    "no-seasons": "Esa tabla no se divide por temporadas. Quita `season`.",
    "no-such-season": (current) =>
      `Esa temporada no se ha jugado. Elige una entre la 1 y la ${current}.`,
  },
  columns: { rating: "Punt.", record: "G-P", hard: "Dif.", random: "Azar", easy: "Fácil" },
  here: (season) => `Este servidor, temporada ${season}`,
  ratedRecord: (tally) => `Puntuables: ${tally}`,
};
