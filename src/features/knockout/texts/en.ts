import { plural } from "../../../i18n/texts/en.ts";

export const en = {
  picture: {
    alt: (players: number) => `A knockout bracket of ${players} players.`,
    more: (count: number) => `More pairings: ${count}.`,
  },
  unnamed: "Knockout",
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
      `${first} and ${second} are out: neither threw in time`,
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
  call: (when: string) => `Your turn: press **Ready**, or you are out.\nDeadline: ${when}`,
  waitingForRival: "You are ready. The board appears here as soon as your rival is.",
  higherSeedThrough: (name: string) => `${name} goes through as the higher seed.`,
  walkover: (name: string) => `${name} goes through on a walkover.`,
  neitherThrough: "Both are out of the tournament.",
  askResign: "Resign this match? Your rival goes through, and you are out of the tournament.",
  askLeave: "Leave the tournament? Your rival gets a walkover, and you cannot rejoin.",
  left: "You have left the tournament.",
  askLeaveInPlay:
    "Leave the tournament? You resign the match that you are playing: it counts as a loss, for your rating too if it is rated. You cannot rejoin.",
  rivalBusy: "You are ready. Your rival is in another duel, so I am calling them again.",
  playedIn: (thread: string) => `Played in ${thread}`,
  checkIn: "Check in",
  checkInAhead: "Check-in opens 10 minutes before.",
  checkInOpen: "Check-in is open.",
  checkInCall: (when: string) => `Press **Check in** to keep your place.\nStarts: ${when}`,
  checkInClosed: (link: string) => `Check-in has closed: ${link}`,
  checkedIn: "You are checked in. I will call you when it is your turn.",
  reserve:
    "The draw is full, so you are a reserve. If someone misses check-in, the first reserve takes their seat. I will call you if you get one.",
  reserves: (count: number) => `Reserves: ${count}`,
  noTitle: (name: string) => `${name} went through without a throw, so no title is given.`,
  noChampion: {
    "no-show": "Neither finalist came, so there is no champion.",
    stalled: "Neither finalist threw in time, so there is no champion.",
    empty: "Nobody was left for the final, so there is no champion.",
  },
  heldLegend: "⏸️ playing another tournament first",
  waitingInThread: (thread: string) =>
    `You are ready. The board appears in ${thread} as soon as your rival is.`,
  boardInThread: (thread: string) => `You are both ready. Your board is in ${thread}.`,
  nobodyCame: "Called off: fewer than two players checked in.",
  refusals: {
    "too-few-players": "A tournament needs at least two players. Wait for more to join.",
    "not-in-draw": "You are not in this tournament, or are already out. Follow it on the bracket.",
    "not-your-turn": "Your pairing is not due yet. I will call you when it is.",
    "already-ready": "You are already marked as ready. The board appears when your rival is.",
    "already-checked-in": "You have already checked in. I will call you when it is your turn.",
    "pairing-held":
      "You or your rival must first play in another tournament. I will call you when you are both free.",
    "awaiting-check-in": (when: string) =>
      `Not everyone has checked in, and they still have time.\nStarts: ${when}`,
    "still-in":
      "One of you is still in a tournament, and a rematch could cost them their next pairing. Try again once you are both out, or it is over.",
    "already-started": "The tournament has already started. Follow it on the bracket.",
  },
};
