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
  lotMark: "🎲 placed by lot",
  first: (name: string) => `${name} is first`,
  last: (name: string) => `Last: ${name}`,
  lapsed: "Too few joined, so nothing was decided.",
  calledOff: "Called off: I could not hear your clicks.",
  reveal: "Reveal",
  again: "Again",
  /** Each stands under the players whom it explains. */
  reasons: {
    same: (hand: string) => `All threw ${hand}: still tied.`,
    even: "All three hands, equally common: still tied.",
    rarest: "All three hands: the rarest goes first.",
    /** `beats` is a sentence such as "Paper covers rock." */
    level: (beats: string) => `Two were equally common: ${beats}`,
    absent: "No throw, so last in the tie.",
    absentByLot: "No throw, so last in the tie, by lot.",
    byLot: (rounds: number) => `Tied for ${rounds} rounds, so settled by lot.`,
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
    "too-few": "At least two people must throw first.",
    over: "This group is over. Start another with `/rps group`.",
    "already-again": "The next one has already been posted. Look for it below.",
    "nobody-here": "Nobody else could see a group here. Try a server or a group chat.",
    barred: "You are barred from playing others in this server. A manager can lift that.",
  },
  waitingFor: (names: string) => `Waiting for ${names}`,
};
