export const admin = {
  title: "Settings for this server",
  saved: "Saved. Duels in progress keep their clock.",
  clock: (seconds: number) => `Clock: **${seconds} seconds**`,
  format: (format: string) => `Duel format: **${format}**`,
  channel: (channelId: string) => `Play: in <#${channelId}> and its threads`,
  anywhere: "Play: **anywhere**",
  pingsOn: "Pings: **on**",
  pingsOff: "Pings: **off**",
  language: (name: string) => `Language: **${name}**`,
  /** Stands where a language's name would. */
  automatic: "As in Discord",
  organisers: (who: string) => `Tournaments opened by: **${who}**`,
  who: { managers: "Managers", everyone: "Everyone" },
  season: (season: number) => `Season: **${season}**`,

  voided: "The duel has been voided. It counts for nothing.",
  barred: (mention: string) => `${mention} is barred from this server's duels and standings.`,
  unbarred: (mention: string) => `${mention} may duel here again.`,
  askSeason: (season: number) =>
    `End season ${season}? Its tables stay viewable, and everyone starts the next with a new rating.`,
  seasonStarted: (season: number) => `Season ${season} has begun.`,
};
