import { expect } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";

const CHALLENGE_LASTS = DAY;
const LIVE_WITHIN = 5 * MINUTE;
const TURN = 2 * DAY;
/** An outage no longer than this can fall between two of the bot's notes that it is there. */
const UNNOTICED = 10 * MINUTE;
const BY_THE_CLOCK = ["time", "lapsed", "interrupted"];

export const isSlow = ({ lead }) => lead > 1;

/** The oracle's part for challenges and slow duels. */
export function slowOracle({ club, seen }, { userOf, story }) {
  const { clock } = club;
  let challenges = new Map();
  /** When each challenge that was not accepted was first seen closed. */
  const closedAt = new Map();
  /** For each duel: who is `behind` (null if nobody), `since` when, and when it last became level. */
  const turns = new Map();

  /** For how much of the time since `at` a click would have been heard. */
  const uptimeSince = (at) =>
    [...seen.downtimes, ...seen.deafSpells]
      .map(({ from, to = clock.now() }) => ({ from, to }))
      .filter(({ from, to }) => to - from > UNNOTICED)
      .sort((a, b) => a.from - b.from)
      .reduce(
        ({ up, end }, { from, to }) => ({
          up: up - Math.max(0, to - Math.max(from, end)),
          end: Math.max(end, to),
        }),
        { up: clock.now() - at, end: at },
      ).up;

  const callsTo = (userId, id, after) =>
    seen.turnCalls.filter(
      ({ subject, first }) =>
        subject === id && first.pinged.includes(userId) && first.createdAt >= after,
    );

  function followTurn({ id, players, pending, rounds }) {
    const [before, behind, now] = [turns.get(id), pending && 1 - pending.side, clock.now()];
    const same = before?.behind === behind && (pending || before.rounds === rounds);
    const levelAt = pending && before ? before.levelAt : now;
    if (!same) turns.set(id, { behind, rounds, since: now, levelAt });
    if (!pending) return;
    const calls = callsTo(userOf(players[behind]), id, turns.get(id).levelAt + 1);
    const known = calls.filter(({ message }) => !seen.unconfirmed.has(message));
    expect(known.length, `${id} called more than twice in a turn${story()}`).toBeLessThanOrEqual(2);
  }

  function judgeEnding({ id, players, result }) {
    const { behind, since, levelAt } = turns.get(id);
    const about = `slow duel ${id} ended (${result.ending})`;
    if (!BY_THE_CLOCK.includes(result.ending)) return seen.count("slow duels played out");
    expect(uptimeSince(since), `${about} early${story()}`).toBeGreaterThanOrEqual(TURN);
    if (clock.now() - since - uptimeSince(since) > DAY)
      seen.count("turns that days of outage lengthened");
    if (result.winner === null) return seen.count("slow duels that lapsed");

    expect(1 - result.winner, `${about} against someone who was not behind`).toBe(behind);
    const [call] = callsTo(userOf(players[behind]), id, levelAt);
    const notice = call ? uptimeSince(call.first.createdAt) : 0;
    expect(notice, `${about} too soon after its call${story()}`).toBeGreaterThanOrEqual(TURN);
    seen.count("lost a slow duel on time");
  }

  function judgeDuel(duel, before) {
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
    if (!result) return followTurn(duel);
    if (before.result) return;
    if (rounds === "") {
      expect([result.winner, ratings], `${id} cost someone who never threw`).toEqual([null, null]);
      if (before.pending) seen.count("never threw, and lost nothing");
    }
    if (isSlow(duel)) judgeEnding(duel);
  }

  return {
    /** `duels` are those outside events, and `before` has every game as it was at the last look. */
    look(duels, before) {
      for (const duel of duels) judgeDuel(duel, before.get(duel.id));
      const now = club.store.all("challenge");
      for (const { id, status, issuedAt } of now) {
        if (status !== "open" && !closedAt.has(id)) closedAt.set(id, clock.now());
        if (status !== "lapsed" || challenges.get(id)?.status !== "open") continue;
        expect(clock.now() - issuedAt, `${id} lapsed early`).toBeGreaterThanOrEqual(
          CHALLENGE_LASTS,
        );
        seen.count("challenges that lapsed");
      }
      challenges = new Map(now.map((challenge) => [challenge.id, challenge]));
    },
    /** The bot gives up on a closed challenge's message if it is out of reach for a day. */
    mayLookOpen: (id) =>
      challenges.get(id)?.status === "open" ||
      (clock.now() - closedAt.get(id) >= DAY &&
        !seen.calms.some((at) => at > closedAt.get(id) + HOUR && at < closedAt.get(id) + DAY)),
    openChallenges: () => [...challenges.values()].filter(({ status }) => status === "open"),
  };
}
