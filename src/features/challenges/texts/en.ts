import { fromNow } from "../../../i18n/markup.ts";

export const en = {
  challenges: (challenger: string, target: string) => `${challenger} challenges ${target}`,
  challengesAnyone: (challenger: string) => `${challenger} challenges anyone`,
  /** `when` reads as "in 5 minutes". */
  lapses: (when: string) => `Lapses: ${when}`,
  closed: { declined: "Declined.", withdrawn: "Withdrawn.", lapsed: "Lapsed with no answer." },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  list: "Waiting challenges",
  /** By its place in that list. */
  numbered: (number: number) => `Challenge ${number}`,
  notPinged: "They were not pinged, since you have asked them already in the last day.",
  allSealed: "All sealed. I will call you when it is your turn again.",
  sealAhead: (most: number) =>
    `Seal up to ${most} throws now. Nobody sees one until your rival has thrown against it.`,
  slow: "A slow duel: played in turns, whenever suits you.",
  liveOrSlow: (minutes: number) =>
    `Accepted within ${minutes} minutes, it is played live. Later, in turns, whenever suits you.`,
  ahead: "Throw ahead",
  rematchOn: "The rematch is on: the challenge is now its board.",
  termsChanged:
    "The terms have changed, so nothing was accepted. To agree to these, press Accept on the newer message.",
  commands: {
    open: { about: "Post a challenge that anyone may accept" },
  },
  refusals: {
    "challenge-self": "You can't challenge yourself. Leave `opponent` out to play the computer.",
    "challenge-bot": "Other bots can't play. Leave `opponent` out to play the computer.",
    "challenge-closed":
      "This challenge is no longer open: it was taken or has ended. Post your own with `/rps open`.",
    "challenge-pending": (until: number) =>
      `You already have that challenge waiting. To change its terms, send it again as a command. It lapses: ${fromNow(until)}`,
    "own-challenge": "This is your own challenge. Someone else has to accept it.",
    "not-your-challenge": "This challenge is not yours to answer. Post your own with `/rps open`.",
    paused: (until: number) =>
      `Your last challenge to that member was not taken up. You can ask again: ${fromNow(until)}`,
    "not-accepting": "That member is not accepting challenges. Try `/rps open`.",
    "you-blocked": "You have blocked that member. You can lift that in `/rps privacy`.",
    "rival-deleted": "That player has deleted their data. Post a challenge with `/rps open`.",
    "rival-barred": "That member is barred from this server's duels. Try `/rps open`.",
    /** It gives no reason, since the reason is a block. */
    "cannot-take": "You can't take this challenge right now. Post your own with `/rps open`.",
    "not-challenger": "Only whoever made the challenge can throw ahead. Accept it to play.",
    "all-sealed": (most: number) =>
      `You have sealed ${most} throws, which is the most. Your rival throws next.`,
    "one-each": "You two have a slow duel already. `/rps score` brings it back.",
    "no-room": (most: number) =>
      `You have ${most} slow duels and waiting challenges, which is the most. Finish or withdraw one from \`/rps score\`.`,
  },
  noStakes: "A rematch, without the stakes.",
};
