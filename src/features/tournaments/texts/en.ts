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
  /** Short, so that each fits one line on a phone. */
  decided: {
    play: (winner: string, loser: string) => `${winner} beat ${loser}`,
    walkover: (winner: string, loser: string) => `${winner} over ${loser}, walkover`,
    seed: (winner: string, loser: string) => `${winner} over ${loser}, by seed`,
  },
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
    unreachable: "Called off: I could not post its calls for an hour.",
  },
  call: (when: string) => `Your turn: press **Ready**, or give a walkover.\nTime is up: ${when}`,
  waitingForRival: "You are ready. The board appears here as soon as your rival is.",
  rivalReady: (mention: string) => `${mention}, your rival is ready. Your throw!`,
  higherSeedThrough: (name: string) => `${name} goes through as the higher seed.`,
  walkover: (name: string) => `${name} goes through on a walkover.`,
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
      `This server's tournament is in <#${channelId}>. Join it there.`,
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
  },
  askLeaveInPlay:
    "Leave the tournament? You resign the match that you are playing: it counts as a loss, for your rating too if it is rated. You cannot rejoin.",
  askCancelLobby: (players: number) =>
    `Cancel the tournament for everyone? Players who have joined: ${number(players)}.`,
  rivalBusy: "You are ready. Your rival is in another duel, so I am calling them again.",
};
