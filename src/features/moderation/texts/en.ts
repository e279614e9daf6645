export const en = {
  voided: "The duel has been voided. It counts for nothing.",
  barred: (mention: string) => `${mention} is barred from this server's duels and standings.`,
  unbarred: (mention: string) => `${mention} may duel here again.`,
  commands: {
    void: {
      about: "End a member's duel, unrated",
      player: "Either player in the duel",
      rival: "The other player, if they have several slow duels",
    },
    bar: {
      about: "Keep someone out of this server's duels and standings",
      player: "A member, or the id of someone who has left",
      lift: "Let them back in",
    },
  },
  refusals: {
    "no-duel-here": "That member has no such duel in this server, so there is nothing to void.",
    "not-host":
      "That needs the Manage Server permission, or this server's `hosts` role. Ask a manager.",
    "own-duel": "You cannot void your own duel. Ask another host or a manager.",
    "which-duel": (count: number) =>
      `That member has ${count} slow duels here. Add \`rival\` to say which.`,
  },
};
