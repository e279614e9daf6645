export const admin = {
  title: "Settings for this server",
  saved: "Saved. Duels in progress keep their clock.",
  clock: (seconds: number) => `Clock: **${seconds} seconds**`,
  format: (format: string) => `Duel format: **${format}**`,
  channel: (channelId: string) => `Play: in <#${channelId}> and its threads`,
  anywhere: "Play: **anywhere**",
  pingsOn: "Pings: **on**",
  pingsOff: "Pings: **off**",
  season: (season: number) => `Season: **${season}**`,

  voided: "The duel has been voided. It counts for nothing.",
  barred: (mention: string) => `${mention} is barred from this server's duels and standings.`,
  unbarred: (mention: string) => `${mention} may duel here again.`,
  askSeason: (season: number) =>
    `End season ${season}? Its tables stay viewable, and everyone starts the next with a new rating.`,
  confirm: "Confirm",
  cancel: "Cancel",
  seasonKept: "The season goes on.",
  seasonStarted: (season: number) => `Season ${season} has begun.`,
};
