import { number, plural } from "../../../i18n/texts/en.ts";

export const en = {
  picture: {
    alt: (players: number) => `A knockout bracket of ${players} players.`,
    more: (count: number) => `More pairings: ${count}.`,
  },
  unnamed: "Knockout",
  startsAt: (when: string) => `Starts: ${when}`,
  startsByHand: (when: string) => `The organiser starts it.\nLapses: ${when}`,
  entrants: (count: number, most: number) => `Players: ${count} of ${most}`,
  join: "Join",
  leave: "Leave",
  start: "Start",
  cancel: "Cancel",
  ready: "Ready",
  /** By the number of players left. */
  stages: { 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" },
  roundOf: (players: number) => `Round of ${players}`,
  /** Short, for a phone. Only `play` may say that anyone was beaten. */
  decided: {
    play: (winner: string, loser: string) => `${winner} beat ${loser}`,
    resigned: (winner: string, loser: string) => `${winner} over ${loser}, who resigned`,
    time: (winner: string, loser: string) => `${winner} over ${loser}, who ran out of time`,
    absent: (winner: string, loser: string) => `${winner} over ${loser}, who missed Ready`,
    left: (winner: string, loser: string) => `${winner} over ${loser}, who left`,
    walkover: (winner: string, loser: string) => `${winner} over ${loser}, walkover`,
    seed: (winner: string, loser: string) => `${winner} over ${loser}, by seed`,
  },
  bothOut: {
    "no-show": (first: string, second: string) => `${first} and ${second} are out: neither came`,
    stalled: (first: string, second: string) =>
      `${first} and ${second} are out: both stopped playing`,
  },
  bye: (name: string) => `${name} has a bye`,
  withdrew: (name: string) => `${name} left`,
  missedCheckIn: (names: string) => `Missed check-in: ${names}`,
  earlier: (count: number) =>
    plural(count, {
      one: "1 earlier result is not shown.",
      other: `${count} earlier results are not shown.`,
    }),
  legend: "(1) seed · ⏳ press Ready · ✅ ready · 🎾 playing",
  champion: (name: string) => `Champion: ${name}`,
  closed: {
    cancelled: "The tournament was cancelled.",
    unstarted: "Closed: nobody started it.",
    "too-few": "Closed: fewer than two players joined.",
    unreachable: "Called off: I was down, or could not reach the players, for an hour.",
    "nobody-came": "Called off: fewer than two players checked in.",
    missed: "Called off: I was down when it should have opened or started.",
  },
  call: (when: string) => `Your turn: press **Ready**, or you are out.\nDeadline: ${when}`,
  waitingForRival: "You are ready. The board appears here as soon as your rival is.",
  higherSeedThrough: (name: string) => `${name} goes through as the higher seed.`,
  walkover: (name: string) => `${name} goes through on a walkover.`,
  neitherThrough: "Both are out of the tournament.",
  askResign: "Resign this match? Your rival goes through, and you are out of the tournament.",
  askLeave: "Leave the tournament? Your rival gets a walkover, and you cannot rejoin.",
  left: "You have left the tournament.",
  askCancel: "Cancel the tournament for everyone? Duels in progress carry on as ordinary duels.",
  titles: (count: number) => `Tournament titles: ${number(count)}`,
  organisers: (who: string) => `Tournaments opened by: **${who}**`,
  who: { managers: "Managers", everyone: "Everyone" },
  commands: {
    tournament: {
      about: "Open a knockout, or bring back the bracket",
      format: "How long each pairing is. One game by default",
      name: "What to call it",
      starts: "Start by itself after this many minutes",
      at: "When it starts, in the server's time zone, such as Friday 8pm",
      repeat: "Hold it again at the same hour each week",
      role: "A role that passes to each champion",
    },
    organisers: "Who may open a tournament",
  },
  refusals: {
    "managers-organise":
      "Only managers open tournaments here. One can change that in `/rps-admin settings`.",
    "bot-cannot-post":
      "I must be able to post here to call the pairings. Give me View Channel, Send Messages and Embed Links, or use another channel.",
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
      `The draw is full, at ${most} players. A place opens if someone leaves.`,
    "already-started": "The tournament has already started. Follow it on the bracket.",
    "too-few-players": "A tournament needs at least two players. Wait for more to join.",
    "not-entered": "You are not in this tournament, or are already out. Follow it on the bracket.",
    "not-your-turn": "Your pairing is not due yet. I will call you when it is.",
    "already-ready": "You are already marked as ready. The board appears when your rival is.",
    "at-and-starts":
      "`at` and `starts` both say when it begins. Give one: `at:Friday 8pm`, or `starts:30` for 30 minutes from now.",
    "repeat-needs-at": "`repeat` needs a day and an hour. Add one, such as `at:Friday 8pm`.",
    "too-many-events": (most: number) =>
      `This server has ${most} tournaments or series, which is the most. Wait for one to end, or cancel one: \`/rps tournament\` with no options finds them.`,
    "hosts-only": "Only managers and hosts may use `repeat` or `role`. Leave them out, or ask one.",
    "one-each":
      "You have a tournament open already. Finish or cancel it first: `/rps tournament` with no options finds it.",
    "not-open": (when: string) => `It is too early to join.\nEntries open: ${when}`,
    "already-checked-in": "You have already checked in. I will call you when it is your turn.",
    "pairing-held":
      "You or your rival must first play in another tournament. I will call you when you are both free.",
    "awaiting-check-in": (when: string) =>
      `Not everyone has checked in, and they still have time.\nStarts: ${when}`,
    "series-goes-on":
      "This tournament is over, and its weekly series goes on. `/rps tournament` finds the next.",
  },
  askLeaveInPlay:
    "Leave the tournament? You resign the match that you are playing: it counts as a loss, for your rating too if it is rated. You cannot rejoin.",
  askCancelLobby: (players: number) =>
    `Cancel the tournament for everyone? Players who have joined: ${number(players)}.`,
  rivalBusy: "You are ready. Your rival is in another duel, so I am calling them again.",
  weekly: "Every week",
  opensAt: (when: string) => `Entries open: ${when}`,
  prize: (role: string) => `Prize: ${role}`,
  playedIn: (thread: string) => `Played in ${thread}`,
  checkIn: "Check in",
  checkInAhead: "Check-in opens 10 minutes before.",
  checkInOpen: "Check-in is open.",
  checkInCall: (when: string) => `Press **Check in** to keep your place.\nStarts: ${when}`,
  checkedIn: "You are checked in. I will call you when it is your turn.",
  noTitle: (name: string) => `${name} went through without a throw, so no title is given.`,
  noChampion: {
    "no-show": "Neither finalist came, so there is no champion.",
    stalled: "Both finalists stopped playing, so there is no champion.",
    empty: "Nobody was left for the final, so there is no champion.",
  },
  nextCup: (when: string) => `Next: ${when}`,
  seriesCancelled: "The weekly series has stopped.",
  seriesEmpty: "After three empty weeks, the series has stopped.",
  stopsSeries: "This also stops the weekly series.",
  heldLegend: "⏸️ playing another tournament first",
  waitingInThread: (thread: string) =>
    `You are ready. The board appears in ${thread} as soon as your rival is.`,
  boardInThread: (thread: string) => `You are both ready. Your board is in ${thread}.`,
  events: "Tournaments in this server",
  underWay: "Under way",
  joined: (players: number) => `Players so far: ${players}`,
  howToOpen:
    "A button brings one back. To open another, give `/rps tournament` an option, such as `name`.",
  howToMove: "One that is in another channel moves here if you press its button.",
  channelGone: "Its channel has been deleted. Move it with `/rps tournament` in another channel.",
  unseen: (channel: string) =>
    `I could not post it in ${channel}. Let me post there, or move it with \`/rps tournament\` in another channel.`,
};
