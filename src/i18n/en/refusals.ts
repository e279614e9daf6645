import type { StoreFault } from "../../db/store.ts";
import type { Reason, Refusal } from "../../discord/refusal.ts";
import { fromNow } from "../markup.ts";

export const refusals: { [R in Reason]: (refusal: Refusal<R>) => string } = {
  "no-match": () => "You have no match in progress. Start one with `/rps play`.",
  "never-played": () => "There is no match to show yet. Start one with `/rps play`.",
  "not-your-match": () => "This is someone else's match. Start your own with `/rps play`.",
  "match-gone": () => "This match is no longer stored. Start a new one with `/rps play`.",
  "no-record": () => "Only a finished match against the computer has a record. Finish it first.",
  "match-over": () => "That match is already over. Start a new one with `/rps play`.",
  "unknown-button": () => "I don't know that button. `/rps play` posts a fresh board.",
  "unknown-command": () =>
    "I don't know that command or option. Reload Discord to refresh its list, or see `/rps help`.",
  "nothing-to-show": () => "That member has not played yet. Challenge them with `/rps play`.",
  "challenge-self": () =>
    "You can't challenge yourself. Leave `opponent` out to play the computer.",
  "challenge-bot": () => "Other bots can't play. Leave `opponent` out to play the computer.",
  "challenge-closed": () =>
    "This challenge is no longer open: it was taken or has ended. Post your own with `/rps open`.",
  "challenge-pending": ({ until }) =>
    `You already have a challenge waiting. Withdraw it, or it lapses ${fromNow(until)}.`,
  "own-challenge": () => "This is your own challenge. Someone else has to accept it.",
  "not-your-challenge": () =>
    "This challenge is not yours to answer. Post your own with `/rps open`.",
  paused: ({ until }) =>
    `Your last challenge to that member was not taken up. You can ask again ${fromNow(until)}.`,
  "not-accepting": () => "That member is not accepting challenges. Try `/rps open`.",
  "you-blocked": () => "You have blocked that member. You can lift that in `/rps privacy`.",
  "in-duel": () =>
    "You are already in a duel. Where it is being played, `/rps play` brings back its board and `/rps resign` gives it up.",
  "rival-in-duel": () => "That member is in another duel. Try again when it is over.",
  "rival-deleted": () => "That player has deleted their data. Post a challenge with `/rps open`.",
  "rival-cannot-see": () =>
    "That member could not see the board here. Challenge them in a channel you share.",
  "cannot-post-publicly": () =>
    "Nobody else could see a board here. Ask a manager to add me to the server, or to allow external apps.",
  "solo-option": () =>
    "`level` and `private` are for matches against the computer. A duel is public: leave them out.",
  "duel-option": () => "`stakes` and `rated` are for duels. Add an `opponent`, or use `/rps open`.",
  barred: () => "You are barred from this server's duels. A manager can lift that.",
  "rival-barred": () => "That member is barred from this server's duels. Try `/rps open`.",
  "needs-server": () => "This works only in a server that has added me. Try it there.",
  "wrong-channel": ({ channelId }) => `This server plays in <#${channelId}>. Try again there.`,
  "not-manager": () => "That needs the Manage Server permission. Ask a manager.",
  "no-duel-here": () => "That member has no live duel in this server, so there is nothing to void.",
  "channel-and-anywhere": () => "`channel` and `anywhere` contradict each other. Give one of them.",
  "managers-organise": () =>
    "Only managers open tournaments here. One can change that in `/rps-admin settings`.",
  "bot-cannot-post": () =>
    "I must be able to post here to call the pairings. Give me View Channel, Send Messages and Embed Links, or use another channel.",
  "tournament-elsewhere": ({ channelId }) =>
    `This server's tournament is in <#${channelId}>. Join it there.`,
  "tournament-over": () => "This tournament is over. `/rps tournament` opens the next.",
  "not-organiser": () => "Only whoever opened the tournament, or a manager, can do that.",
  "already-joined": () => "You have already joined. I will call you when it is your turn.",
  "draw-full": ({ most }) =>
    `The draw is full, at ${most} players. A place opens if someone leaves.`,
  "draw-started": () => "The tournament has already started. Follow it on the bracket.",
  "too-few-players": () => "A tournament needs at least two players. Wait for more to press Join.",
  "not-in-draw": () =>
    "You are not in this tournament, or are already out. Follow it on the bracket.",
  "not-your-turn": () => "Your pairing is not due yet. I will call you when it is.",
  "already-ready": () => "You are already marked as ready. The board appears when your rival is.",
  "block-self": () => "You can't block yourself. Pick another member.",
  "against-self": () => "A head-to-head needs two different members. Pick another for `against`.",
  "too-many-blocks": ({ most }) =>
    `You can block ${most} members at most. Lift a block, or refuse all challenges.`,
  "no-such-season": ({ current }) =>
    `That season has not been played. Pick one from 1 to ${current}.`,
  "season-ended": ({ season }) =>
    `Season ${season} has already ended. Run \`/rps-admin season\` to end the next.`,
};

export const faults: Record<StoreFault | "busy" | "bug", string> = {
  unavailable:
    "I can't reach my storage, so that didn't count. Your match is safe: try again in a moment.",
  full: "My storage is full, so that didn't count. Your match is safe: please tell whoever runs this bot.",
  uncertain:
    "My storage is slow to answer, so that may have counted. Check with `/rps score` in a moment.",
  damaged:
    "A saved record is damaged, so I have left it untouched. Please tell whoever runs this bot.",
  newer:
    "That was saved by a newer version of me, so I have left it untouched. Whoever runs this bot needs to upgrade it.",
  busy: "I'm too busy right now, so that didn't count. Your match is safe: try again in a moment.",
  bug: "Something went wrong on my side, and nothing was changed. Please try again.",
};
