import { expect } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { turnOracle } from "./turn-oracle.ts";

const CHALLENGE_LASTS = DAY;
const LIVE_WITHIN = 5 * MINUTE;

export const isSlow = ({ pace }) => pace === "slow";

/** The oracle's part for challenges and slow duels. */
export function slowOracle({ club, seen }, { userOf, story }) {
  const { clock } = club;
  let challenges = new Map();
  /** When each challenge that was not accepted was first seen closed. */
  const closedAt = new Map();
  const turns = turnOracle({ club, seen }, { userOf, story });

  function judgeDuel(duel, before, actor) {
    const { id, rounds, result, ratings } = duel;
    const challenge = !before && challenges.get(id);
    if (challenge && clock.now() - challenge.issuedAt > LIVE_WITHIN) {
      expect(isSlow(duel), `${id} was accepted late, and is live`).toBe(true);
      seen.count("late accepts");
    }
    if (challenge?.sealed?.length > 0) {
      expect(duel.pending.moves, `${id} lost its sealed throws`).toEqual(challenge.sealed);
      seen.count("throws ahead");
    }
    if (before && !isSlow(before) && isSlow(duel)) seen.count("first rounds that turned slow");
    if (before?.result) return;
    if (isSlow(duel)) turns.follow(duel, actor);
    if (!result) return;
    if (rounds === "") {
      expect([result.winner, ratings], `${id} cost someone who never threw`).toEqual([null, null]);
      if (before.pending) seen.count("never threw, and lost nothing");
    }
  }

  return {
    /** `duels` are those outside events, and `before` has every game as it was at the last look. */
    look(duels, before, actor) {
      for (const duel of duels) judgeDuel(duel, before.get(duel.id), actor);
      const now = club.store.all("challenge");
      for (const { id, status, issuedAt } of now) {
        if (status !== "open" && !closedAt.has(id)) closedAt.set(id, clock.now());
        if (status !== "lapsed" || challenges.get(id)?.status !== "open") continue;
        expect(clock.now() - issuedAt, `${id} lapsed early`).toBeGreaterThanOrEqual(
          CHALLENGE_LASTS,
        );
        seen.count("challenges that lapsed");
      }
      // While only the other shard is up, one can lapse and be forgotten between two looks.
      for (const { id, status, issuedAt } of challenges.values())
        if (status === "open" && !now.some((each) => each.id === id))
          closedAt.set(id, issuedAt + CHALLENGE_LASTS);
      challenges = new Map(now.map((challenge) => [challenge.id, challenge]));
    },
    mark() {
      const [marked, rewindTurns] = [challenges, turns.mark()];
      return () => {
        challenges = marked;
        for (const { id, status, sealed } of club.store.all("challenge")) {
          if (status !== "open") continue;
          closedAt.delete(id);
          expect(sealed ?? [], `${id} kept its sealed throws through a restore`).toEqual([]);
        }
        rewindTurns();
      };
    },
    checkEndingsAreTold: turns.checkEndingsAreTold,
    /** The bot gives up on a closed challenge's message if it is out of reach for a day. */
    mayLookOpen: (id) =>
      challenges.get(id)?.status === "open" ||
      (clock.now() - closedAt.get(id) >= DAY &&
        !seen.calms.some((at) => at > closedAt.get(id) + HOUR && at < closedAt.get(id) + DAY)),
    openChallenges: () => [...challenges.values()].filter(({ status }) => status === "open"),
  };
}
