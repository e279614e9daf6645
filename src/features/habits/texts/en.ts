export const en = {
  tells: {
    name: "Your tells",
    after: { any: "Often", win: "After a win", loss: "After a loss", draw: "After a tie" },
    afterHand: (hand: string) => `After ${hand}`,
    /** The same as that hand, what beats it, and what loses to it. Each follows "throw". */
    hands: {
      own: {
        0: "the same hand again",
        1: "the next hand (✊→✋→✌️)",
        2: "the hand before (✊→✌️→✋)",
      },
      theirs: {
        0: "your rival's last hand",
        1: "what beats your rival's last hand",
        2: "what loses to your rival's last hand",
      },
    },
    tell: (when: string, hand: string, followed: number, chances: number) =>
      `${when} you throw ${hand}: ${followed} times in ${chances}.`,
    advice: (hand: string) => `To catch out a rival who has noticed, throw ${hand} instead.`,
    none: "Nothing shows yet. A habit is named once luck cannot explain it.",
    scope: (rounds: number) =>
      `Luck alone gives 1 in 3. From your finished games; rounds counted: ${rounds}. Only you can see this.`,
  },
  saw: {
    /** "It" is the computer. */
    name: "What it saw",
    summary: (right: number, guesses: number) =>
      `It guessed **${right} of ${guesses}** of your throws. Luck alone gives 1 in 3.`,
    columns: "Round, its guess, how sure → you threw",
    right: "It guessed right.",
    noIdea: "It knew nothing of you yet.",
    bluff: "It threw something other than what beats its guess, to hedge or to bluff.",
    more: "`/rps stats` shows your tells.",
  },
  refusals: {
    "not-yours":
      "That shows how its player can be read, so only they can see it. Try it yourself: `/rps play level:hard`.",
  },
};
