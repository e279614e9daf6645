import { number } from "../../../i18n/texts/en.ts";

export const en = {
  season: (season: number) => `Season ${season}`,
  ask: (season: number) =>
    `End season ${season}? Its tables stay viewable, and everyone starts the next with a new rating.`,
  podiumGoesTo: (channelId: string) =>
    `If anyone played, I will post the podium in <#${channelId}>.`,
  started: (season: number) => `Season ${season} has begun.`,
  podium: {
    champion: (mention: string, season: number) =>
      `${mention} is the champion of season ${season}!`,
    over: (season: number) => `Season ${season} is over`,
    players: {
      duels: (count: number) => `Players in rated duels: ${number(count)}`,
      solo: (count: number) => `Players who beat the computer: ${number(count)}`,
    },
    noChampion: (wins: number) =>
      `No champion this time: that takes ${wins} wins in rated duels, and more wins than losses.`,
    titleRule: (wins: number) =>
      `The title goes to the highest player with at least ${wins} wins, and more wins than losses.`,
    passedOver: {
      "few-wins": (names: string) => `Too few wins: ${names}`,
      "no-winning-record": (names: string) => `No more wins than losses: ${names}`,
    },
    left: (name: string) => `${name} has left the server, and keeps the title.`,
    roleUnheld: (role: string) => `So nobody gets ${role} this time.`,
    bestSolo: (name: string) => `Best against the computer: **${name}**`,
    next: (season: number) => `**Season ${season}** has begun, and everyone starts level.`,
    until: (when: string) => `Ends: ${when}`,
    table: "Final standings",
    tieRule: "On equal ratings, more wins count, and then who got there first.",
  },
  honours: {
    unnamedCup: "Knockout",
    unnamedArena: "Arena",
    name: "Honours",
    empty: "No champions yet. Win a tournament or a season to be the first.",
    legend: "Champions of this server's seasons and tournaments, newest first.",
  },
  lengths: {
    manual: "Manual",
    weekly: "Weekly",
    monthly: "Monthly",
    quarterly: "Quarterly",
  },
  settings: {
    seasons: (length: string) => `Seasons: **${length}**`,
    ends: (season: number, when: string, fromNow: string) =>
      `End of season ${season}: ${when} (${fromNow})`,
    endsByHand: (season: number) =>
      `Season ${season} runs until you end it with \`/rps-admin season\`.`,
    results: (channelId: string) => `Podiums: in <#${channelId}>`,
    resultsWherePlayed: "Podiums: **where the last rated duel was**",
    championRole: (role: string) => `Role for a season's champion: ${role}`,
    noRole: "none",
  },
  export: {
    preparing: "Preparing the files…",
    ready: (season: number) =>
      `Here is the export for season ${season}. Empty tables and hidden members are left out.`,
    nothing: (season: number) =>
      `There is nothing to export: season ${season} lists nobody, and there are no champions yet.`,
    ended: (season: number) =>
      `For the season that has ended: \`/rps-admin export season:${season}\``,
    cut: (file: string, rows: number) => `${file} holds only the first ${number(rows)} rows.`,
  },
  columns: {
    place: "Place",
    name: "Name",
    username: "Username",
    rating: "Rating",
    wins: "Wins",
    losses: "Losses",
    draws: "Draws",
    date: "Date",
    title: "Title",
  },
  commands: {
    season: {
      about: "End the season with a podium, and start a new one",
    },
    export: {
      about: "Get the standings and honours as CSV files",
    },
    seasons: "How often seasons end, at midnight in the server's time zone",
    results: "The channel for each season's podium",
    championRole: "A role that passes to each season's champion",
  },
  refusals: {
    "season-ended": (season: number) =>
      `Season ${season} has already ended. Run \`/rps-admin season\` to end the next.`,
  },
};
