export const en = {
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
  commands: {
    settings: {
      about: "Show or change this server's settings",
      clock: "Seconds to answer a throw in a duel",
      format: "The format of duels that name none",
      channel: "Confine play to this channel and its threads",
      anywhere: "Allow play in every channel again",
      pings: "Whether the bot may ping players",
      language: "The language of public messages",
      clear: "Put a setting back to its default",
    },
  },
  refusals: {
    barred: "You are barred from this server's duels. A manager can lift that.",
    "needs-server": "This works only in a server that has added me. Try it there.",
    "wrong-channel": (channelId: string) =>
      `This server plays in <#${channelId}>. Try again there.`,
    "not-manager": "That needs the Manage Server permission. Ask a manager.",
    "channel-and-anywhere": "`channel` and `anywhere` contradict each other. Give one of them.",
    "set-and-clear": (name: string) => `\`${name}\` is both set and cleared. Give one of the two.`,
    "bot-absent":
      "This server has my commands but not my bot, so I can answer but not post. Invite me again, with the `bot` scope.",
    unseen: (permissions: string) =>
      `Nobody else would see it, because you lack ${permissions} here. Try another channel, or ask a manager to add me to the server.`,
    "cannot-post": (channelId: string, permissions: string, option: string) =>
      `I cannot post in <#${channelId}>. Give me ${permissions} there, or choose another channel with \`${option}\`.`,
  },
  howToChange: "To change one, run `/rps-admin settings` with its option.",
  channelGone:
    "The channel for play has been deleted, so play is allowed anywhere. Choose another with `channel`, or use `anywhere`.",
  chosenGone: (option: string) =>
    `The channel for \`${option}\` has been deleted, or I can no longer see it. Choose another, or use \`clear\`.`,
  permissions: {
    ViewChannel: "View Channel",
    SendMessages: "Send Messages",
    SendMessagesInThreads: "Send Messages in Threads",
    UseExternalApps: "Use External Apps",
    EmbedLinks: "Embed Links",
  },
  channelHidden:
    "I cannot see that channel, so I can only answer there. To let me post, give me View Channel in it.",
};
