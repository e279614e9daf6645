import { expect } from "vitest";
import { contenders } from "../../../src/game/bracket/bracket.ts";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { textOf } from "../messages.ts";
import { liveButtons, offers } from "./witness.ts";

// The store is asked only what the game came to: throws, results and who went through. Who was
// present, who was called and when is taken from Discord's side, and the limits from the docs.
const CLOCK = MINUTE;
const PAIRING_IDLE = 3 * MINUTE;
const PRESENT_FOR = 2 * MINUTE;
const TO_ANSWER = 5 * MINUTE;
const NONCE_LIFE = 5 * MINUTE;
const SHOWS_PRESENCE = ["throw", "move", "accept", "ready", "rematch", "play", "open"];

/** Follows the games as they go. Call `look` after everything that may have changed one. */
export function oracle({ club, seen }) {
  const { clock } = club;
  /** When each match, pending throw and pairing was first seen as it is. */
  const firstSeen = new Map();
  const judged = new Set();
  const since = (key) => firstSeen.get(key) ?? firstSeen.set(key, clock.now()).get(key);
  const isNew = (key) => !judged.has(key) && judged.add(key);
  const userOf = (player) =>
    club.store.all("session").find((each) => each.player === player).userId;

  const couldClickFor = (ms) =>
    !seen.deaf && seen.downtimes.every(({ to }) => to <= clock.now() - ms);
  const isCall = ({ first, unprompted }) =>
    unprompted && first.pinged.length > 0 && !offers(first, "ready");
  const isReadyCall = ({ first, unprompted }) =>
    unprompted && first.pinged.length > 0 && offers(first, "ready");

  const wasCalled = (userId, isKind, after) =>
    couldClickFor(TO_ANSWER) &&
    seen.posts.some(
      (post) =>
        isKind(post) &&
        post.first.pinged.includes(userId) &&
        post.first.createdAt >= after &&
        post.first.createdAt <= clock.now() - TO_ANSWER,
    );

  /** The latest events, in seconds before now, to explain a failure. */
  function story() {
    const events = [
      ...seen.acts.slice(-12).map(({ at, user, name }) => [at, `${user.id} ${name}`]),
      ...seen.posts
        .slice(-12)
        .filter(({ first }) => first.pinged.length > 0)
        .map(({ first }) => [first.createdAt, `pinged ${first.pinged}`]),
      ...seen.downtimes.slice(-2).map(({ to }) => [to, "started again"]),
    ];
    return events
      .sort(([a], [b]) => a - b)
      .map(([at, what]) => `\n${(at - clock.now()) / SECOND} s: ${what}`)
      .join("");
  }

  function judgeDuel({ id, kind, players, rounds, pending, result }) {
    const roundBegan = since(`${id} ${rounds.length}`);
    const began = pending ? since(`${id} ${rounds.length} thrown`) : roundBegan;
    const idle = kind === "pairing" && result?.ending === "lapsed";
    if (!(idle || result?.ending === "time") || !isNew(id)) return;

    const losers = idle ? players : [players[1 - result.winner]];
    const allowed = idle ? PAIRING_IDLE : CLOCK;
    const thrownAt = firstSeen.get(`${id} ${rounds.length} thrown`) ?? began;
    for (const userId of losers.map(userOf)) {
      const present =
        couldClickFor(allowed) &&
        seen.acts.some(
          ({ user, name, at }) =>
            user.id === userId && SHOWS_PRESENCE.includes(name) && at >= thrownAt - PRESENT_FOR,
        );
      const called = wasCalled(userId, isCall, roundBegan);
      const about = `${kind} ${id} ended (${result.ending}) against ${userId}`;
      expect(present || called, `${about}, who was neither present nor called${story()}`).toBe(
        true,
      );
      expect(clock.now() - thrownAt, `${about} early`).toBeGreaterThanOrEqual(allowed);
      seen.count(called ? "lost on time, called" : "lost on time, present");
    }
  }

  function judgeBracket({ id, entrants, bracket }) {
    for (const [index, pairing] of bracket.pairings.entries()) {
      const key = `${id} ${index}`;
      if (pairing.state === "due") since(key);
      if (pairing.state === "playing") firstSeen.delete(key);
      if (pairing.state !== "done" || !firstSeen.has(key) || !isNew(key)) continue;
      for (const seed of contenders(bracket, index)) {
        if (seed === pairing.winner || bracket.withdrawn.includes(seed)) continue;
        const userId = userOf(entrants[seed]);
        const called = wasCalled(userId, isReadyCall, since(key));
        const about = `pairing ${key} put out ${userId}, who was not called in time`;
        expect(called, `${about}${story()}`).toBe(true);
        seen.count("out of a bracket by the clock");
      }
      expect(pairing.by, `pairing ${key} sent through someone who stayed away`).not.toBe("seed");
    }
  }

  /** Discord forgets a nonce, so a post that the bot never heard of may be made again much later. */
  const mayRepeat = (earlier, later) =>
    seen.unconfirmed.has(earlier.message) &&
    later.first.createdAt - earlier.first.createdAt >= NONCE_LIFE;

  function checkCallsComeOnce() {
    for (const isKind of [isCall, isReadyCall]) {
      const last = new Map();
      for (const post of seen.posts.filter(isKind)) {
        const { pinged, channelId, createdAt } = post.first;
        const before = last.get(`${channelId} ${pinged}`)?.first.createdAt ?? 0;
        last.set(`${channelId} ${pinged}`, post);
        if (createdAt - before >= TO_ANSWER) continue;
        // A tournament that is moved calls its pairings anew.
        const answered = seen.acts.some(
          ({ user, name, at }) =>
            (pinged.includes(user.id) || name === "tournament") && at >= before && at <= createdAt,
        );
        expect(answered, `a call came twice: ${textOf(post.first)}`).toBe(true);
      }
    }
  }

  function checkEndingsComeOnce() {
    for (const { name, channelId, ended, bracket } of club.store.all("tournament")) {
      if (!ended || !bracket) continue;
      const posts = seen.posts.filter(
        ({ first, unprompted }) =>
          unprompted && first.components.length === 0 && textOf(first).includes(name),
      );
      const needless = posts.filter((post, at) => at > 0 && !mayRepeat(posts[at - 1], post));
      expect(
        needless.map(({ first }) => first),
        `${name} was announced twice`,
      ).toEqual([]);
      if (!seen.lostChannels.has(channelId))
        expect(posts.length, `${name} ended unannounced`).toBeGreaterThan(0);
      if (posts.length > 0 && isNew(name))
        seen.count(ended.why === "won" ? "champions" : "called off");
    }
  }

  /** With its id untold, a message can be found only through an interaction's token, while that lasts. */
  function isBeyondReach({ message, unprompted }) {
    if (!seen.unconfirmed.has(message)) return false;
    const age = (at) => at - message.createdAt;
    return unprompted || !seen.calms.some((at) => age(at) > 2 * MINUTE && age(at) < 14 * MINUTE);
  }

  /** An ordinary throw owes no redraw: if a kill takes its answer, the next click shows it. */
  const lostItsAnswer = (message) =>
    seen.acts.findLast(({ exchange }) => exchange.payload.message?.id === message.id)?.killed;

  function checkMessagesAreTrue() {
    const copies = new Map();
    for (const post of seen.posts) {
      const { message } = post;
      if (message.deleted || message.ephemeralFor || isBeyondReach(post)) continue;
      const about = `message ${message.id} (${liveButtons(message)[0]?.customId})`;
      const [board, bracket] = [offers(message, "throw"), offers(message, "cancel")];
      const { subject } = board ?? bracket ?? {};
      if (!subject) continue;
      const match = board && club.store.get(`match:${subject}`);
      copies.set(subject, (copies.get(subject) ?? 0) + 1);
      const most = match && match.kind !== "solo" ? 2 : 1;
      expect(copies.get(subject), `${about} was replaced, and looks live`).toBeLessThanOrEqual(
        most,
      );
      if (bracket) {
        const tournament = club.store.get(`tournament:${subject}`);
        expect(tournament.ended, `${about} is over, and looks live`).toBeNull();
        expect(Boolean(offers(message, "join")), `${about} is stale`).toBe(!tournament.bracket);
      } else {
        expect(match.result, `${about} is over, and looks live`).toBeNull();
        expect(seen.secrets.has(subject), `${about} was made private`).toBe(false);
        if (!lostItsAnswer(message))
          expect(board.round, `${about} is stale`).toBe(match.rounds.length + 1);
      }
      seen.count("live messages checked");
    }
  }

  return {
    look() {
      for (const match of club.store.all("match")) if (match.kind !== "solo") judgeDuel(match);
      for (const tournament of club.store.all("tournament"))
        if (tournament.bracket) judgeBracket(tournament);
      expect(seen.leaks, "a private match was shown in public").toEqual([]);
    },
    /** For when faults have lifted, and the bot has had time to catch up. */
    checkMessages() {
      checkCallsComeOnce();
      checkEndingsComeOnce();
      checkMessagesAreTrue();
    },
    /** For when everyone has been away for longer than anything waits. */
    checkNothingIsLeft() {
      expect(club.store.all("outbox"), "still owed").toEqual([]);
      expect(
        club.store.all("match").filter(({ kind, result }) => kind !== "solo" && !result),
      ).toEqual([]);
      expect(club.store.all("tournament").filter(({ ended }) => !ended)).toEqual([]);
    },
  };
}
