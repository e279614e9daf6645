import { number } from "../../../i18n/texts/en.ts";

export const en = {
  rankings: { duels: "Duels", solo: "Solo" },
  title: (ranking: string, season: number) => `${ranking} standings · Season ${season}`,
  empty: {
    duels: "No rated duels yet. Start one with `/rps open`.",
    solo: "No wins yet. Beat the computer at a game or longer with `/rps play`.",
  },
  legend: {
    duels: "Rated duels in this server and season.",
    solo: "Wins against the computer, at a game or longer.",
  },
  page: (page: number, pages: number) => `Page ${number(page)} of ${number(pages)}`,
  idle: (days: number) => `No rated duel for ${days} days.`,
  previous: "Previous",
  next: "Next",
  statsTitle: (name: string) => `Stats for ${name}`,
  rating: (rating: number, place: number) => `Rating **${rating}**, #${number(place)}`,
  unlistedRating: (rating: number) => `Rating ${rating}, hidden from the standings`,
  soloPlace: (place: number) => `#${number(place)} in the solo table`,
  throws: "Throws",
  against: (name: string) => `Against ${name}`,
  recent: "Recent matches",
  outcomes: {
    win: (rival: string) => `Beat ${rival}`,
    loss: (rival: string) => `Lost to ${rival}`,
    draw: (rival: string) => `Drew with ${rival}`,
  },
  commands: {
    standings: {
      about: "Show this server's standings",
      table: "Duels, or wins against the computer",
      season: "An earlier season's number",
    },
    stats: {
      about: "Show a player's record, rating and habits",
      player: "Whose stats. Yours by default",
      against: "Add their record against this member",
    },
  },
  refusals: {
    "against-self": "A head-to-head needs two different members. Pick another for `against`.",
    "no-seasons": "That table is not divided by season. Leave out `season`.",
    "no-such-season": (current: number) =>
      `That season has not been played. Pick one from 1 to ${current}.`,
  },
  /** Headings, as narrow as may be. */
  columns: { rating: "Rating", record: "W-L", hard: "Hard", random: "Rand", easy: "Easy" },
  here: (season: number) => `This server, season ${season}`,
  ratedRecord: (tally: string) => `Rated duels: ${tally}`,
};
