export const duel = {
  challenges: (challenger: string, target: string) => `${challenger} challenges ${target}`,
  challengesAnyone: (challenger: string) => `${challenger} challenges anyone`,
  challengeFrom: (challenger: string) => `A challenge from ${challenger}`,
  invitation: (mention: string) => `${mention}, you have been challenged.`,
  /** `when` reads as "in 5 minutes". */
  lapses: (when: string) => `Lapses ${when}`,
  closed: { declined: "Declined.", withdrawn: "Withdrawn.", lapsed: "Lapsed with no answer." },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  accepted: (mention: string) => `${mention}, your challenge has been accepted. Your throw!`,
  rematchOn: "The rematch is on: the challenge is now its board.",

  stakes: (stakes: string) => `Stakes: ${stakes}`,
  rated: "Rated",
  unrated: {
    asked: "Unrated, by choice",
    short: "Unrated: shorter than a game",
    "no-server": "Unrated: not in a server that has added the bot",
    "new-account": "Unrated: an account is under 7 days old",
    "pair-limit": "Unrated: this pair has had 3 rated duels today",
  },

  waitingForBoth: "Waiting for both throws.",
  hasThrown: (name: string) => `${name} has thrown.`,
  waitingFor: (name: string) => `Waiting for ${name}.`,
  /** Short, so that it fits one line on a phone. `when` reads as "in 50 seconds". */
  timeEnds: (name: string, when: string) => `${name}: out ${when}`,
};
