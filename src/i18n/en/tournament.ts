import { plural } from "./numbers.ts";

/** Each `when` reads as "in 5 minutes". */
export const tournament = {
  unnamed: "Knockout",
  startsAt: (when: string) => `Starts ${when}`,
  startsByHand: (when: string) => `Starts when the organiser presses Start, or closes ${when}`,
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
  },

  call: (when: string) =>
    `Your turn: press **Ready**. Time is up ${when}, and whoever is not ready gives a walkover.`,
  waitingForRival: "You are ready. The board appears here as soon as your rival is.",
  rivalReady: (mention: string) => `${mention}, your rival is ready. Your throw!`,
  higherSeedThrough: (name: string) => `${name} goes through as the higher seed.`,
  walkover: (name: string) => `${name} goes through on a walkover.`,
  superseded: "This copy is no longer updated. `/rps tournament` shows the bracket as it stands.",
  askResign: "Resign this match? Your rival goes through, and you are out of the tournament.",
  askLeave: "Leave the tournament? Your rival gets a walkover, and you cannot rejoin.",
  left: "You have left the tournament.",
  askCancel: "Cancel the tournament for everyone? Duels in progress carry on as ordinary duels.",
};
