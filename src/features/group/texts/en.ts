export const en = {
  /** A button in help. */
  start: "Group throw",
  throwToJoin: "Throw to join. Everyone gets a place, first to last.",
  joined: (count: number) => `Players: ${count}`,
  hostReveals: (host: string) => `Hands stay hidden until ${host} reveals them.`,
  /** Labels for a time. */
  reveals: (when: string) => `Reveal at the latest: ${when}`,
  lapses: (when: string) => `Lapses without two players: ${when}`,
  throwAgain: (round: number) => `Round ${round}: if you are tied, throw again.`,
  thrownMark: "✅ has thrown",
  rarestFirst: "With all three hands, the rarest goes first.",
  first: (name: string) => `${name} is first`,
  last: (name: string) => `Last: ${name}`,
  lapsed: "Too few joined, so nothing was decided.",
  cancelled: "Cancelled by its host, so nothing was decided.",
  cancel: "Cancel",
  reveal: "Reveal",
  again: "Again",
  /** Each stands under the players whom it explains. */
  reasons: {
    inRound: (round: number, why: string) => `Round ${round}: ${why}`,
    comma: ", ",
    /** These four compare the players' hand with others, such as "✊×3". */
    beat: (hands: string) => `beat ${hands}`,
    lost: (hands: string) => `lost to ${hands}`,
    rarer: (hands: string) => `rarer than ${hands}`,
    commoner: (hands: string) => `commoner than ${hands}`,
    same: "all alike, so still tied",
    even: "as many of each hand, so still tied",
    ahead: "ahead of those who did not throw",
    absent: "no throw in time",
    excluded: "withdrawn, so last in the tie",
    stuck: (rounds: number) => `tied ${rounds} times`,
    /** Follows another reason. */
    byLot: "placed by lot",
    /** For a place that release 1.1 settled, which kept no reason. */
    earlier: "Settled in an earlier round",
  },
  commands: {
    group: {
      about: "One throw for the whole group: 2 to 25 people, first to last",
      stakes: "What it decides, such as: last place buys lunch",
    },
  },
  refusals: {
    "already-thrown": (move: string) =>
      `You have already thrown ${move} in this round, and that throw stands.`,
    full: (most: number) =>
      `This group is full, at ${most} players. Start another with \`/rps group\`.`,
    "too-late":
      "The first hands have been revealed, so it is too late to join. Start another with `/rps group`.",
    settled: "Your place is settled, so you have nothing more to throw for.",
    "earlier-round": (round: number) =>
      `That button was for an earlier round. The group is now in round ${round}.`,
    "not-host":
      "Only whoever started the group can reveal early. It reveals itself when its time comes.",
    "not-yours": "Only whoever started the group can cancel it.",
    "under-way":
      "Hands have been revealed, so it is too late to cancel. The group plays to its end.",
    "too-few": "At least two people must throw first.",
    over: "This group is over. Start another with `/rps group`.",
    "already-again": "The next one has already been posted. Look for it below.",
    "nobody-here": "Nobody else could see a group here. Try a server or a group chat.",
    barred: "You are barred from playing others in this server. A manager can lift that.",
  },
  waitingFor: (names: string) => `Waiting for ${names}`,
};
