import { fromNow } from "../../../i18n/markup.ts";
import { number } from "../../../i18n/texts/en.ts";

export const en = {
  name: "Daily puzzle",
  title: (day: number) => `Daily puzzle #${day}`,
  howTo: (wins: number, rounds: number) =>
    `The computer follows a hidden rule, the same for everyone today. Find it, and win ${wins} rounds in a row within ${rounds}.`,
  run: (wins: number, needed: number) => `In a row: ${wins} of ${needed}`,
  round: (round: number, most: number) => `Round ${round} of ${most}`,
  legend: "🟩 won · ⬜ tied · ⬛ lost",
  solved: (rounds: number) => `Solved in ${rounds} rounds`,
  unsolved: (rounds: number) => `Not solved in ${rounds} rounds`,
  streak: (days: number) => `Solved in a row: ${number(days)}`,
  forgiven: (hours: number) =>
    `A skipped puzzle is forgiven if you solve another within ${hours} hours of the last.`,
  tally: (won: number, tied: number, lost: number) => `${won} won, ${tied} tied, ${lost} lost`,
  next: (when: string) => `One attempt a day. Next puzzle: ${when}`,
  share: "Share",
  play: "Play",
  rules: {
    comma: ", ",
    cycle: (hands: string) => `The rule: it repeats ${hands}.`,
    answers: (pairs: string) => `The rule: it answers your last throw. ${pairs}.`,
    answer: (yours: string, its: string) => `${yours} → ${its}`,
    /** These three take `responses`. */
    outcome: (won: string, lost: string, tied: string) =>
      `The rule: after winning, it plays ${won}; after losing, ${lost}; after a tie, ${tied}.`,
    every: (usually: string, rounds: string, instead: string) =>
      `The rule: it plays ${usually}, but in rounds ${rounds} and so on, ${instead}.`,
    responses: {
      yours: {
        same: "your last throw",
        winner: "what beats your last throw",
        loser: "what loses to your last throw",
      },
      "its-own": {
        same: "its last throw again",
        winner: "what beats its last throw",
        loser: "what loses to its last throw",
      },
      "yours-before": {
        same: "your throw from two rounds ago",
        winner: "what beats your throw from two rounds ago",
        loser: "what loses to your throw from two rounds ago",
      },
    },
  },
  record: (solved: number, begun: number) => `Solved: ${number(solved)} of ${number(begun)}`,
  streaks: (current: number, best: number) =>
    `Solved in a row: ${number(current)} (best ${number(best)})`,
  distribution: "By the rounds taken:",
  /** A column's heading. */
  rounds: "Rounds",
  recap: {
    title: (day: number) => `Yesterday's puzzle, #${day}`,
    players: (count: number) => `Players in all: ${number(count)}`,
    run: (days: number) => `Days in a row that somebody here has solved it: ${number(days)}`,
    today: "Today's puzzle is waiting.",
    on: (channelId: string, time: string) => `Daily recap: <#${channelId}> at ${time}`,
    next: (when: string) => `Next recap: ${when}`,
    off: "Daily recap: **off**",
    about: "Where to post yesterday's daily ranking each morning",
  },
  tables: {
    today: {
      empty: "Nobody here has finished today's puzzle. Be the first, with `/rps daily`.",
      legend: "Today's players in this server. X is unsolved.",
    },
    yesterday: {
      name: "Yesterday",
      empty: "Nobody here finished yesterday's puzzle.",
      legend: "Yesterday's players in this server. X is unsolved.",
    },
  },
  commands: { daily: { about: "Today's puzzle: find the computer's hidden rule" } },
  refusals: {
    attempted: (next: number) =>
      `You have had your attempt at this puzzle. The next one: ${fromNow(next)}`,
    closed: "That puzzle has closed. `/rps daily` opens today's.",
    "earlier-round": (round: number) =>
      `That button was for an earlier round, so nothing was thrown. You are in round ${round}: \`/rps daily\` brings back the board.`,
    shared: "You have already shared this result here.",
    barred: "You are barred in this server, so you cannot share here. A manager can lift that.",
  },
  /** Ends with a label for a time. */
  yesterdays: (when: string) =>
    `This is yesterday's puzzle. Today's opens when you finish it. Closes: ${when}`,
  nextIsOut: "The next puzzle is out: `/rps daily`",
  hint: "The computer may repeat a cycle or react to earlier throws, perhaps with an exception every few rounds.",
  /** Over a row of hands. */
  fromRound: (round: number) => `From round ${round}`,
};
