export const en = {
  name: "Arena",
  minutes: "How long an arena lasts. 20 by default",
  playNext: "Play next",
  howItWorks: (minutes: number) =>
    `${minutes} minutes of duels, one after another. Nobody is knocked out, and the most points win.`,
  joinForPing: "Join to be called at the start. You can also come late.",
  firstArePinged: (most: number) =>
    `I can call only the first ${most} at the start. Anyone can play, and come late.`,
  scoring:
    "A win scores 1, and 2 from the third in a row (🔥). Ties go to fewer duels, then to whoever got there first.",
  begun: "Game on! Press **Play next** for each duel.",
  over: "It is over.",
  ends: (when: string) => `Ends: ${when}`,
  lastDuels: "Time is up. The last duels are finishing.",
  noResults: "No results yet. Press **Play next** to join in.",
  playing: (names: string) => `Playing: ${names}`,
  entrants: (count: number) => `Players: ${count}`,
  longest: (name: string, wins: number) => `Longest streak: ${wins}, by ${name}`,
  noTitle: (name: string, wins: number) =>
    `${name} led, but the title takes ${wins} wins in play. There is no champion.`,
  winsFirst: (wins: number) => `Those with ${wins} wins in play rank first.`,
  noDuels: "No duel was finished, so there is no champion.",
  looking: "Looking for a rival…",
  becomesBoard: "Stay here: this message becomes your board.",
  looksUntil: (when: string) => `I stop looking: ${when}`,
  resting: (when: string) => `After a forfeit you sit out a minute. I start looking: ${when}`,
  stopLooking: "Stop looking",
  stopped: "I have stopped looking.",
  noMoreDuels: "There are no more duels for you in this arena.",
  standing: (place: number, points: number) =>
    `#${place} · ${points} ${points === 1 ? "pt" : "pts"}`,
  firstDuel: "first duel",
  uncounted: "This duel did not count in the table.",
  forfeitOnce: "A rival who forfeits without being behind gives a point only once.",
  askResign: "Resign this duel? Your rival scores, and you sit out a minute.",
  columns: { points: "Pts", duels: "Duels" },
  refusals: {
    "time-up": "Time is up, so nobody more is paired. The podium follows the last duels.",
    full: (most: number) => `The arena is full, at ${most} players.`,
    departed:
      "You deleted your data during this arena, so you are out of it. You can play in the next.",
    "not-looking": "I am not looking for a rival for you.",
    "starts-itself": "This arena starts by itself, at the time that it shows.",
    "too-long": (format: string, needs: number, minutes: number, fitting: string) =>
      `\`${format}\` needs an arena of ${needs} minutes. Raise \`minutes\`, or pick a format that fits ${minutes}: ${fitting}.`,
    "no-leaving": "It has begun. To stop playing, just ask for no more duels.",
  },
};
