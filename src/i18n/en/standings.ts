import type { Tally } from "../../game/ratings/tally.ts";
import { number, percent } from "./numbers.ts";

export const standings = {
  tables: { duels: "Duels", solo: "Solo" },
  title: (table: string, season: number) => `${table} standings · Season ${season}`,
  empty: {
    duels: "No rated duels yet. Start one with `/rps open`.",
    solo: "No wins yet. Beat the computer at a game or longer with `/rps play`.",
  },
  legend: {
    duels: "Rating, won-lost. A provisional rating (?) ranks lower.",
    solo: (levels: string) => `Wins by level: ${levels}`,
  },
  page: (page: number, pages: number) => `Page ${number(page)} of ${number(pages)}`,
  idle: "idle",
  previous: "Previous",
  next: "Next",

  statsTitle: (name: string) => `Stats for ${name}`,
  tally: ({ win, loss, draw }: Tally) =>
    `${number(win)} won, ${number(loss)} lost${draw > 0 ? `, ${number(draw)} drawn` : ""}`,
  record: "Record",
  duelRecord: (tally: string) => `Duels: ${tally}`,
  soloRecord: (level: string, tally: string) => `${level} computer: ${tally}`,
  noRecord: "No finished matches yet.",
  rating: (rating: number, place: number) => `Rating ${rating}, #${number(place)} here`,
  provisionalRating: (rating: number, place: number) =>
    `Rating ${rating} (provisional), #${number(place)} here`,
  unlistedRating: (rating: number) => `Rating ${rating}, hidden from the standings`,
  soloPlace: (place: number) => `#${number(place)} in the solo table`,
  titles: (count: number) => `Tournament titles: ${number(count)}`,
  streak: (current: number, best: number) =>
    `Wins in a row: ${number(current)} (best ${number(best)})`,
  throws: "Throws",
  share: percent,
  against: (name: string) => `Against ${name}`,
  recent: "Recent matches",
  outcomes: {
    win: (rival: string) => `Beat ${rival}`,
    loss: (rival: string) => `Lost to ${rival}`,
    draw: (rival: string) => `Drew with ${rival}`,
  },
};
