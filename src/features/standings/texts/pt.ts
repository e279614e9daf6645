import { named, number } from "../../../i18n/texts/pt.ts";
import type { en } from "./en.ts";

export const pt: typeof en = {
  rankings: { duels: "Duelos", solo: "Solo" },
  title: (ranking, season) => `Ranking: ${ranking} · Temporada ${season}`,
  empty: {
    duels: "Ainda não há duelos ranqueados. Comece um com `/rps open`.",
    solo: "Ainda não há vitórias. Vença a CPU em um game ou mais com `/rps play`.",
  },
  legend: {
    duels: "Ranqueados da temporada neste servidor.",
    solo: "Vitórias contra a CPU, em um game ou mais.",
  },
  page: (page, pages) => `Página ${number(page)} de ${number(pages)}`,
  idle: (days) => `Sem duelo ranqueado há ${days} dias.`,
  previous: "Anterior",
  next: "Próxima",
  statsTitle: (name) => `Estatísticas de ${name}`,
  rating: (rating, place) => `Rating **${rating}**, ${number(place)}º lugar`,
  unlistedRating: (rating) => `Rating ${rating}, oculto no ranking`,
  soloPlace: (place) => `${number(place)}º lugar no ranking solo`,
  throws: "Jogadas",
  against: (name) => `Contra ${named(name)}`,
  recent: "Últimas partidas",
  outcomes: {
    win: (rival) => `Vitória contra ${named(rival)}`,
    loss: (rival) => `Derrota para ${named(rival)}`,
    draw: (rival) => `Empate com ${named(rival)}`,
  },
  commands: {
    standings: {
      about: "Veja o ranking deste servidor",
      table: "Duelos ou vitórias contra a CPU",
      season: "O número de uma temporada anterior",
    },
    stats: {
      about: "Veja o retrospecto, o rating e as manias de alguém",
      player: "De quem. Por padrão, as suas",
      against: "Inclua o confronto direto com este membro",
    },
  },
  refusals: {
    "against-self":
      "Um confronto direto precisa de duas pessoas diferentes. Escolha outra em `against`.",
    "no-seasons": "Essa tabela não é dividida por temporada. Tire `season`.",
    "no-such-season": (current) =>
      `Essa temporada não foi disputada. Escolha uma de 1 a ${current}.`,
  },
  columns: { rating: "Rating", record: "V-D", hard: "Dif.", random: "Aleat.", easy: "Fácil" },
  here: (season) => `Este servidor, temporada ${season}`,
  ratedRecord: (tally) => `Ranqueados: ${tally}`,
};
