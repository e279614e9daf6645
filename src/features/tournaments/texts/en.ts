import { number } from "../../../i18n/texts/en.ts";

export const en = {
  startsAt: (when: string) => `Starts: ${when}`,
  startsByHand: (when: string) => `The organiser starts it.\nLapses: ${when}`,
  entrants: (count: number, most: number) => `Players: ${count} of ${most}`,
  more: (count: number) => `and ${count} more`,
  join: "Join",
  leave: "Leave",
  start: "Start",
  cancel: "Cancel",
  champion: (name: string) => `Champion: ${name}`,
  closed: {
    cancelled: "The tournament was cancelled.",
    skipped: "This week is skipped.",
    unstarted: "Closed: nobody started it.",
    "too-few": "Closed: fewer than two players joined.",
    missed: "Called off: I was down when it should have opened or started.",
  },
  askCancel: "Cancel the tournament for everyone?",
  duelsCarryOn: "Duels in progress carry on as ordinary duels.",
  titles: (count: number) => `Tournament titles: ${number(count)}`,
  organisers: (who: string) => `Tournaments opened by: **${who}**`,
  who: { managers: "Managers", everyone: "Everyone" },
  commands: {
    tournament: {
      about: "Open a knockout or an arena, or bring one back",
      format: "How long each pairing is. One game by default",
      name: "What to call it",
      starts: "Start by itself after this many minutes",
      at: "When it starts, in the server's time zone, such as Friday 8pm",
      repeat: "Hold it again at the same hour each week",
      role: "A role that passes to each champion",
      style: "A knockout by default. In an arena, everyone plays all the time",
    },
    organisers: "Who may open a tournament",
  },
  refusals: {
    "managers-organise":
      "Only managers open tournaments here. One can change that in `/rps-admin settings`.",
    "bot-cannot-post": (permissions: string, channelId: string) =>
      `I must be able to post here to call the pairings. Give me ${permissions} in <#${channelId}>, or use another channel.`,
    "thread-locked":
      "This thread is locked, so nobody could press a button in it. Unlock it, or use another channel.",
    "bot-not-in-thread":
      "I am not in this private thread, so I could not call the pairings. Mention me here to add me, or use another channel.",
    "bot-not-in-server":
      "This server has my commands but not my bot, so I could not call the pairings. Ask a manager to invite me again, with the `bot` scope.",
    "tournament-elsewhere": (channelId: string) =>
      `That tournament is in <#${channelId}>. Join it there.`,
    "tournament-over": "This tournament is over. `/rps tournament` opens the next.",
    "not-organiser": "Only whoever opened the tournament, or a manager, can do that.",
    "already-joined": "You have already joined. I will call you when it is your turn.",
    full: (most: number) =>
      `The tournament is full, at ${most} players. A place opens if someone leaves.`,
    "not-entered": "You are not in this tournament.",
    "at-and-starts":
      "`at` and `starts` both say when it begins. Give one: `at:Friday 8pm`, or `starts:30` for 30 minutes from now.",
    "under-way": "The tournament has already started.",
    "other-style": (option: string, style: string) =>
      `\`${option}\` is only for \`style:${style}\`. Add that, or leave \`${option}\` out.`,
    "repeat-needs-at": "`repeat` needs a day and an hour. Add one, such as `at:Friday 8pm`.",
    "too-many-events": (most: number) =>
      `Managers and hosts have ${most} tournaments or series, which is the most. Wait for one to end, or cancel one: \`/rps tournament\` with no options finds them.`,
    "too-many-by-members": (most: number) =>
      `Members have ${most} tournaments open, which is the most. Wait for one to end, or ask a manager to open yours.`,
    "hosts-only": "Only managers and hosts may use `repeat` or `role`. Leave them out, or ask one.",
    "one-each":
      "You have a tournament open already. Finish or cancel it first: `/rps tournament` with no options finds it.",
    "not-open": (when: string) => `It is too early to join.\nEntries open: ${when}`,
    "series-goes-on":
      "This tournament is over, and its weekly series goes on. `/rps tournament` finds the next.",
  },
  weekly: "Every week",
  opensAt: (when: string) => `Entries open: ${when}`,
  prize: (role: string) => `Prize: ${role}`,
  nextCup: (when: string) => `Next: ${when}`,
  seriesCancelled: "The weekly series has stopped.",
  seriesEmpty: "After three empty weeks, the series has stopped.",
  askSeries: "Skip this week alone, or stop the weekly series for good?",
  skipWeek: "Skip this week",
  stopSeries: "Stop the series",
  thisWeek: (when: string) => `This week: ${when}`,
  events: "Tournaments in this server",
  underWay: "Under way",
  joined: (players: number) => `Players so far: ${players}`,
  howToOpen:
    "A button brings one back. To open another, give `/rps tournament` an option, such as `name`.",
  howToMove: "One that is in another channel moves here if you press its button.",
  channelGone:
    "Its channel has been deleted, or hidden from me. Let me see it, or move the tournament with `/rps tournament` in another channel.",
  unseen: (channel: string) =>
    `I could not post it in ${channel}. Let me post there, or move it with \`/rps tournament\` in another channel.`,
};
