import { revise } from "../../discord/messages/jobs.ts";
import type { Restoring } from "../../discord/waits/restore.ts";
import { type Challenge, challenges } from "./challenge.ts";
import { shut } from "./closing.ts";

/** One may have been accepted since, which showed its sealed throws and made its message a board. */
export const restoredChallenges: Restoring<Challenge> = {
  table: challenges,
  async settle(tx, challenge) {
    if (challenge.status !== "open") return;
    // Its result may have been told since, and nobody must play for what has been settled.
    if (challenge.followed) return shut(tx, challenge, "withdrawn");
    revise(tx, challenges, { ...challenge, sealed: challenge.sealed && [] });
  },
};
