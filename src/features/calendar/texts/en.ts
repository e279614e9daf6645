export const en = {
  /** With `tryThis`, each must fit in a suggestion's 100 characters. */
  problems: {
    unread: (words: string) => `I did not understand “${words}”.`,
    "unknown-zone": (words: string) => `I cannot tell which time zone “${words}” is.`,
    "no-hour": "That gives no time of day.",
    "no-day": "That does not name one particular day.",
    "no-such-time": "There is no such date or time.",
    "wrong-weekday": "That date falls on another day of the week.",
    past: "That time has already passed.",
    "too-far": (days: number) => `That is more than ${days} days away.`,
    "date-order": "I cannot tell the day from the month in that date.",
    "which-week": "That could be this week or next.",
    "half-of-day": "That could be in the morning or in the evening.",
    "delay-or-hour": "That could be a delay or a time of day.",
    midnight: "That midnight could begin the day or end it.",
    "summer-time": "That zone's name does not match the clocks there on that day.",
    repeated: "The clocks go back that night, so that time comes twice.",
    skipped: "The clocks go forward that night, and skip that time.",
    "which-night": "That could be the night under way, or the next.",
  },
  /** Each must be a time that the bot reads, on any day. */
  examples: ["Friday 8pm", "tomorrow 20:00", "in 2 hours"],
  examplesWithZone: ["Friday 8pm UTC-5", "Friday 8pm America/Chicago"],
  forExample: "Write it like one of these:",
  ifYouMean: "Write the time that you mean in full:",
  tryThis: (cause: string, example: string) => `${cause} Try: ${example}`,
  setting: {
    about: "The zone for typed times and seasons: type a city. UTC is the default",
    line: (zone: string, time: string) => `Time zone: **${zone}**, where it is now ${time}`,
    noMatch: "No zone matches. Try a large city near you, such as New York.",
  },
  refusals: {
    "needs-repeat":
      "That time comes every week. Add `repeat:weekly` for a series, or name a single day, such as `at:Friday 8pm`.",
    "unknown-zone": (typed: string, example: string) =>
      `I know no time zone called “${typed}”. Type a large city near you and pick from the list, or give a name such as \`${example}\`. \`UTC\` restores the default.`,
  },
};
