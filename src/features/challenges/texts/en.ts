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
      `You already have a challenge waiting. To change its terms, send it again. To ask someone else, withdraw it first. It lapses: ${fromNow(until)}`,
    "own-challenge": "This is your own challenge. Someone else has to accept it.",
    "not-your-challenge": "This challenge is not yours to answer. Post your own with `/rps open`.",
    paused: (until: number) =>
      `Your last challenge to that member was not taken up. You can ask again: ${fromNow(until)}`,
    "not-accepting": "That member is not accepting challenges. Try `/rps open`.",
    "you-blocked": "You have blocked that member. You can lift that in `/rps privacy`.",
    "rival-in-duel": "That member is in another duel. Try again when it is over.",
    "rival-deleted": "That player has deleted their data. Post a challenge with `/rps open`.",
    "rival-barred": "That member is barred from this server's duels. Try `/rps open`.",
    /** For several causes, so that it reveals none. */
    "cannot-take": "You can't take this challenge right now. Post your own with `/rps open`.",
  },
  noStakes: "A rematch, without the stakes.",
};
