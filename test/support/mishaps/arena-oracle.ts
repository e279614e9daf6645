import { expect } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { checkEntries, checkRows, sumOf, verdictOn } from "../arena-sums.ts";
import { rowsOf, textOf } from "../messages.ts";
import { offers } from "./witness.ts";

const CLOCK = 20 * SECOND;
const REDRAWN_WITHIN = 5 * SECOND;
const OVERTIME = 2 * MINUTE;
const PRESENT_FOR = 2 * MINUTE;
/** A minute's rest after a forfeit, and two of looking. */
const PAIRED_WITHIN = 3 * MINUTE;

/** The oracle's part for arenas. */
export function arenaOracle({ club, seen }, { userOf, story, couldClickFor, isBeyondReach }) {
  const { clock } = club;
  /** As they were at the last look. */
  let arenas = new Map();
  /** Finished duels by id, each with whether it `counts`. */
  const finished = new Map();

  const countsUntil = ({ begunAt, minutes }) => begunAt + minutes * MINUTE + OVERTIME;
  const duelsOf = ({ id }) =>
    [...finished.values()].filter(({ event, counts }) => counts && event.id === id);
  const nameOf = (player) => seen.acts.find(({ user }) => user.id === userOf(player)).user.name;
  const actsOf = (userId, from, to) =>
    seen.acts.filter(({ user, at }) => user.id === userId && at >= from && at <= to);

  function judgeLossOnTime({ id, players, rounds, startedAt, result }, side) {
    const [userId, began] = [userOf(players[side]), result.at - CLOCK];
    const about = `${userId} lost arena duel ${id} on time`;
    expect(couldClickFor(CLOCK), `${about}, and could not click${story()}`).toBe(true);
    // A minute more, since the clock here moves in strides.
    const from = began - PRESENT_FOR - MINUTE;
    const present = startedAt >= from || actsOf(userId, from, result.at).length > 0;
    expect(present, `${about}, long after an outage drove them off${story()}`).toBe(true);

    const dismissed = seen.posts.some(
      ({ message }) =>
        message.deleted &&
        message.ephemeralFor?.id === userId &&
        message.createdAt >= startedAt - PAIRED_WITHIN,
    );
    const shownAt = seen.roundsShown.get(`${userId} ${id} ${rounds.length + 1}`) ?? Infinity;
    if (!dismissed)
      expect(shownAt, `${about}, and had not been shown the round${story()}`).toBeLessThanOrEqual(
        began,
      );
    seen.count("lost an arena duel on time");
  }

  function judgeEnding(duel) {
    const [{ id, players, startedAt, result }, arena] = [duel, arenas.get(duel.event.id)];
    for (const userId of players.map(userOf)) {
      const asked = actsOf(userId, startedAt - PAIRED_WITHIN, startedAt).map(({ name }) => name);
      expect(asked, `${userId} was paired unasked in ${id}${story()}`).toContain("play-next");
    }
    const verdict = verdictOn(duel);
    finished.set(id, { ...duel, counts: !arena.ended && result.at <= countsUntil(arena) });
    if (verdict && result.ending === "time") judgeLossOnTime(duel, 1 - verdict.winner);
    if (verdict && result.ending !== "played")
      seen.count(verdict.inPlay ? "gave up while behind" : "forfeits in an arena");
    if (result.ending === "interrupted") seen.count("arena duels that an outage ended");
  }

  const postsOn = ({ name }) =>
    seen.posts.filter(({ first }) => !first.ephemeralFor && textOf(first).includes(name));
  const isPodium = ({ first, unprompted }) => unprompted && first.components.length === 0;

  /** Once the bot has had its turn, and owes nothing. */
  function checkTables(arena) {
    const duels = duelsOf(arena);
    const changedAt = Math.max(0, ...duels.map(({ result }) => result.at));
    if (!arena.ended && seen.calms.at(-1) < changedAt + REDRAWN_WITHIN) return;
    for (const post of postsOn(arena)) {
      const { message } = post;
      if (message.deleted || isBeyondReach(post)) continue;
      const live = offers(message, "cancel") ?? textOf(message).includes("Time is up");
      if (!live && !isPodium(post) && rowsOf(message).length === 0) continue;
      const about = `message ${message.id} of ${arena.name}${story()}`;
      expect(Boolean(live), `${about}\nlooks live`).toBe(!arena.ended);
      checkRows(message, sumOf(duels), nameOf, isPodium(post) ? 3 : 10, about);
      if (duels.length > 0) seen.count(arena.ended ? "final tables read" : "live tables read");
    }
  }

  function judgeArena(arena, entries) {
    const { id, name, begun, ended } = arena;
    const sums = sumOf(duelsOf(arena));
    checkEntries(
      entries.filter((entry) => entry.arena === id),
      sums,
      `the entries of ${name}${story()}`,
    );
    if (begun && !ended)
      expect(seen.calms.at(-1), `${name} has not ended${story()}`).toBeLessThan(
        countsUntil(arena) + MINUTE,
      );
    if (!ended || arenas.get(id).ended || ended.why === "cancelled") return;
    const earned = sums.some(({ wins }) => wins >= 3);
    expect(ended.why === "won", `whether ${name} has a champion`).toBe(earned);
    seen.count(ended.why === "won" ? "arenas won" : "arenas with no champion");
    if (sums.some(({ longest }) => longest >= 3)) seen.count("three wins in a row");
  }

  return {
    look(duels) {
      const now = club.store.all("arena");
      if (now.length === 0) return;
      for (const duel of duels) {
        const userIds = duel.players.map(userOf);
        seen.secrets.add(duel.id);
        for (const { ephemeralFor } of seen.boards.get(duel.id) ?? [])
          expect(userIds, `who can see the board of ${duel.id}`).toContain(ephemeralFor?.id);
        if (duel.result && !finished.has(duel.id)) judgeEnding(duel);
      }
      const entries = club.store.all("entry");
      for (const arena of now) judgeArena(arena, entries);
      if (seen.calms.at(-1) === clock.now() && club.store.all("outbox").length === 0)
        for (const arena of now) if (!arenas.get(arena.id)?.ended) checkTables(arena);
      arenas = new Map(now.map((arena) => [arena.id, arena]));
    },
    checkTables: () => [...arenas.values()].filter(({ ended }) => ended).forEach(checkTables),
    all: () => [...arenas.values()],
  };
}
