import type { Reason, Refusal } from "../../club/refusal.ts";
import type { StoreFault } from "../../club/store.ts";

export const refusals: { [R in Reason]: (refusal: Refusal<R>) => string } = {
  "no-match": () => "You have no match in progress. Start one with `/rps play`.",
  "never-played": () => "There is no match to show yet. Start one with `/rps play`.",
  "not-your-match": () => "This is someone else's match. Start your own with `/rps play`.",
  "match-gone": () => "This match is no longer stored. Start a new one with `/rps play`.",
  "match-over": () => "That match is already over. Start a new one with `/rps play`.",
  "unknown-button": () => "I don't know that button. `/rps play` posts a fresh board.",
  "unknown-command": () =>
    "I don't know that command or option. Reload Discord to refresh its list, or see `/rps help`.",
};

export const faults: Record<StoreFault | "bug", string> = {
  unavailable:
    "I can't reach my storage, so that didn't count. Your match is safe: try again in a moment.",
  full: "My storage is full, so that didn't count. Your match is safe: please tell whoever runs this bot.",
  uncertain:
    "My storage is slow to answer, so that may have counted. Check with `/rps score` in a moment.",
  damaged:
    "A saved record is damaged, so I have left it untouched. Please tell whoever runs this bot.",
  newer:
    "That was saved by a newer version of me, so I have left it untouched. Whoever runs this bot needs to upgrade it.",
  bug: "Something went wrong on my side, and nothing was changed. Please try again.",
};
