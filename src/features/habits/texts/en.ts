export const en = {
  tells: {
    name: "Your tells",
    after: { any: "By habit", win: "After a win", loss: "After a loss", draw: "After a tie" },
    afterHand: (hand: string) => `After ${hand}`,
    /** The same as that hand, what beats it, and what loses to it. Each follows "throw". */
    hands: {
      own: {
        0: "the same hand again",
        1: "the next hand (✊→✋→✌️)",
        2: "the previous hand (✊→✌️→✋)",
      },
      theirs: {
        0: "your rival's last hand",
        1: "what beats your rival's last hand",
        2: "what loses to your rival's last hand",
      },
    },
    tell: (when: string, hand: string) => `${when} you throw ${hand}.`,
    seldom: (when: string, hand: string) => `${when} you seldom throw ${hand}.`,
    count: (followed: number, chances: number, luck: number) =>
      `${followed} times in ${chances} (luck: about ${luck})`,
    advice: (hand: string) => `If a rival has noticed, throw ${hand}.`,
    none: "Nothing shows yet. A habit is named once luck cannot explain it.",
    scope: (rounds: number, most: number) =>
      `Rounds counted: ${rounds}. Only your last ${most} count, from finished games. Nobody else sees this.`,
  },
  saw: {
    /** "It" is the computer. */
    name: "What it saw",
    summary: (right: number, guesses: number, luck: number) =>
      `Right guesses: **${right} of ${guesses}**\nLuck would give about ${luck}.`,
    columns: "Round, its guess, how sure → your throw",
    right: "It guessed right.",
    noIdea: "It had nothing to go on.",
    bluff: "It ignored its guess, to be harder to read.",
    more: "`/rps stats` shows your tells.",
  },
  refusals: {
    "not-yours":
      "That shows how its player can be read, so only they can see it. Try it yourself: `/rps play level:hard`.",
  },
};
