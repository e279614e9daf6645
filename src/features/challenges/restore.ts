import { revise } from "../../discord/messages/jobs.ts";
import type { Restoring } from "../../discord/waits/restore.ts";
import { type Challenge, challenges } from "./challenge.ts";

/** One may have been accepted since, which showed its sealed throws and made its message a board. */
export const restoredChallenges: Restoring<Challenge> = {
  table: challenges,
  async settle(tx, challenge) {
    if (challenge.status === "open")
      revise(tx, challenges, { ...challenge, sealed: challenge.sealed && [] });
  },
};
