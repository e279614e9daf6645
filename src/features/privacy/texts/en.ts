export const en = {
  title: "Your data",
  stored:
    "I keep your Discord id and display names, your totals, streaks and ratings, and your last 100 rounds, until you delete them. A match is kept for 90 days after it ends, a group throw for 30, and your throws in a daily puzzle for about three days. I never read messages.",
  status: {
    open: "Challenges: **allowed**",
    closed: "Challenges: **refused**",
    listed: "Standings: **shown**",
    hidden: "Standings: **hidden**",
    blocked: (count: number) => `Members blocked: **${count}**`,
  },
  close: "Refuse challenges",
  reopen: "Allow challenges",
  hide: "Hide from standings",
  show: "Show in standings",
  block: "Block a member",
  unblock: "Unblock a member",
  blocked: (mention: string) => `${mention} is blocked, and will not be told.`,
  unblocked: (mention: string) => `${mention} is no longer blocked.`,
  unblockAll: "Unblock everyone",
  export: "Export",
  exported: "Here is what I have stored about you.",
  erase: "Delete",
  askErase:
    "Delete your name, matches, totals and ratings, in every server? This cannot be undone, unfinished duels are lost, slow ones too, and a prize role is taken back. Your privacy choices, bars and the daily limits stay, under a code in place of your id. Messages that are already posted stay.",
  erased: "Your data has been deleted.",
  commands: {
    privacy: { about: "Export or delete your data, block someone, or opt out" },
  },
  refusals: {
    "block-self": "You can't block yourself. Pick another member.",
    "too-many-blocks": (most: number) =>
      `You can block ${most} members at most. Lift a block, or refuse all challenges.`,
  },
};
