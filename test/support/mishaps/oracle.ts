import { expect } from "vitest";
import { contenders } from "../../../src/game/bracket/bracket.ts";
import { stillTied } from "../../../src/game/group/order.ts";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { checkOneDuelAtATime } from "../arena-sums.ts";
import { textOf } from "../messages.ts";
import { arenaOracle } from "./arena-oracle.ts";
import { isSlow, slowOracle } from "./slow-oracle.ts";
import { throwsIn } from "./turn-oracle.ts";
import { isShut, liveButtons, offers, offersThrow } from "./witness.ts";

// The store is asked only what the game came to: throws, results and who went through. Who was
// present, who was called and when is taken from Discord's side, and the limits from the docs.
const CLOCK = MINUTE;
const PAIRING_IDLE = 3 * MINUTE;
const PRESENT_FOR = 2 * MINUTE;
const TO_ANSWER = 5 * MINUTE;
const NONCE_LIFE = 5 * MINUTE;
const SHOWS_PRESENCE = ["throw", "move", "accept", "ready", "rematch", "play", "open"];
const IN_A_GROUP = ["group", "group-throw", "group-reveal", "move"];

/** Follows the games as they go. Call `look` after everything that may have changed one. */
export function oracle({ club, seen }) {
  const { clock } = club;
  /** When each match, pending throw and pairing was first seen as it is. */
  const firstSeen = new Map();
  const judged = new Set();
  const since = (key) => firstSeen.get(key) ?? firstSeen.set(key, clock.now()).get(key);
  const isNew = (key) => !judged.has(key) && judged.add(key);
  const users = new Map();
  const userOf = (player) =>
    users.get(player) ?? users.set(player, club.store.get(`player:${player}`)?.userId).get(player);

  const couldClickFor = (ms) =>
    !seen.deaf && seen.downtimes.every(({ to }) => to <= clock.now() - ms);
  const pings = ({ first, unprompted }) =>
    unprompted && first.pinged.length > 0 && !offers(first, "play-next");
  const isReadyCall = (post) => pings(post) && Boolean(offers(post.first, "ready"));
  const isCheckInCall = (post) => pings(post) && Boolean(offers(post.first, "check-in"));
  /** The match or group whose board a call is, or links to. */
  const subjectOf = ({ message, first }) =>
    [...seen.boards].find(([, boards]) =>
      [...boards].some((board) => board === message || textOf(first).includes(board.id)),
    )?.[0];
  const isResultCall = (post) => pings(post) && Boolean(offers(post.first, "rematch"));
  const isCallToThrow = (post) =>
    pings(post) && ![isReadyCall, isCheckInCall, isResultCall].some((isKind) => isKind(post));
  const isCallTo = (id) => (post) => isCallToThrow(post) && (subjectOf(post) ?? id) === id;

  /** Being present counts only with a board to click on, and time to do it. */
  const wasPresent = (userId, id, deeds, began, allowed) =>
    couldClickFor(allowed) &&
    [...(seen.boards.get(id) ?? [])].some(({ deleted }) => !deleted) &&
    seen.acts.some(
      ({ user, name, at }) =>
        user.id === userId && deeds.includes(name) && at >= began - PRESENT_FOR,
    );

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

  const slow = slowOracle({ club, seen }, { userOf, story });
  const arenas = arenaOracle({ club, seen }, { userOf, story, couldClickFor, isBeyondReach });

  function judgeDuel({ id, event, players, rounds, pending, result }) {
    const kind = event?.kind ?? "duel";
    const roundBegan = since(`${id} ${rounds.length}`);
    const began = pending ? since(`${id} ${rounds.length} thrown`) : roundBegan;
    const idle = kind === "pairing" && result?.ending === "lapsed";
    const lost = result?.ending === "time" && result.winner !== null;
    if (!(idle || lost) || !isNew(id)) return;

    const losers = idle ? players : [players[1 - result.winner]];
    const allowed = idle ? PAIRING_IDLE : CLOCK;
    const thrownAt = firstSeen.get(`${id} ${rounds.length} thrown`) ?? began;
    for (const userId of losers.map(userOf)) {
      const present = wasPresent(userId, id, SHOWS_PRESENCE, thrownAt, allowed);
      const called = wasCalled(userId, isCallTo(id), roundBegan);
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

  function judgeCheckIn(cup, before) {
    if (!before || before.bracket || before.ended) return;
    const nobodyCame = cup.ended?.why === "nobody-came";
    if (!cup.bracket && !nobodyCame) return;
    const isItsCall = (post) =>
      isCheckInCall(post) && offers(post.first, "check-in").subject === cup.id;
    const dropped = before.entrants.filter((each) => nobodyCame || !cup.entrants.includes(each));
    const uncalled = dropped.map(userOf).filter((userId) => !wasCalled(userId, isItsCall, 0));
    // One who did come is not enough for a cup.
    expect(
      uncalled.length,
      `${cup.name} dropped ${uncalled}, who were not called in time${story()}`,
    ).toBeLessThanOrEqual(nobodyCame ? 1 : 0);
    if (!nobodyCame && dropped.length > 0) seen.count("missed check-in");
  }

  function judgeGroup({ id, round, ended }, before, actor) {
    since(`${id} ${round}`);
    if (!before?.order || before.ended) return;
    if (round === before.round && ended?.why !== "settled") return;
    const began = since(`${id} ${before.round}`);
    const missing = stillTied(before.order).filter((seat) => !before.hands[seat]);
    for (const userId of missing.map((seat) => userOf(before.players[seat]))) {
      if (userId === actor?.id) continue;
      const present = wasPresent(userId, id, IN_A_GROUP, began, CLOCK);
      const called = wasCalled(userId, isCallTo(id), began);
      const about = `group ${id} went on without ${userId}`;
      expect(present || called, `${about}, who was neither present nor called${story()}`).toBe(
        true,
      );
      expect(clock.now() - began, `${about} early`).toBeGreaterThanOrEqual(CLOCK);
      seen.count(`placed last in a tie, ${called ? "called" : "present"}`);
    }
  }

  /** All that a game has come to so far. */
  const progressOf = ({ rounds, result, order, bracket }) => [
    rounds,
    result?.winner ?? null,
    order,
    bracket?.pairings.filter(({ state }) => state === "done"),
  ];
  const isOver = ({ result, ended }) => Boolean(result ?? ended);

  const isLive = (game) => !isOver(game) && !isSlow(game) && game.begun !== false;

  /** What a long outage has cut off, until it ends. */
  const cutOff = new Set();
  function judgeLongOutage(game, before) {
    if (!cutOff.has(game.id)) return;
    const about = `${game.id} was decided after a long outage${story()}`;
    expect(progressOf(game), about).toEqual(progressOf(before));
    if (isOver(game) && cutOff.delete(game.id)) seen.count("undecided after a long outage");
  }

  let last = { games: new Map(), acts: 0, downtimes: 0 };
  function look() {
    const actor = seen.acts[last.acts]?.user;
    if (seen.downtimes.slice(last.downtimes).some(({ from, to }) => to - from > HOUR))
      for (const game of last.games.values()) if (isLive(game)) cutOff.add(game.id);

    const duels = club.store.all("match").filter(({ kind }) => kind !== "solo");
    const [cups, groups] = [club.store.all("tournament"), club.store.all("group")];
    const games = new Map([...duels, ...cups, ...groups].map((game) => [game.id, game]));
    const live = duels.filter((duel) => !isSlow(duel));
    checkOneDuelAtATime(live.filter(({ result }) => !result));
    for (const duel of live) if (duel.event?.kind !== "arena") judgeDuel(duel);
    arenas.look(live.filter(({ event }) => event?.kind === "arena"));
    slow.look(
      duels.filter(({ event }) => !event),
      last.games,
      actor,
    );
    for (const cup of cups) {
      judgeCheckIn(cup, last.games.get(cup.id));
      if (cup.bracket) judgeBracket(cup);
    }
    for (const group of groups) judgeGroup(group, last.games.get(group.id), actor);
    for (const [id, game] of games) judgeLongOutage(game, last.games.get(id));
    expect(seen.unseen, "a call named someone who could not see it").toEqual([]);
    expect(seen.leaks, "a private match was shown in public").toEqual([]);
    last = { games, acts: seen.acts.length, downtimes: seen.downtimes.length };
  }

  /** As a backup is taken. Gives what to do once it has been restored. */
  function mark() {
    const [{ games }, times, done, rewindSlow] = [last, [...firstSeen], [...judged], slow.mark()];
    const secrets = [...seen.secrets];
    return () => {
      // A match that was made private since is public again, as the backup has it.
      seen.secrets = new Set(secrets);
      for (const each of [firstSeen, judged, cutOff]) each.clear();
      for (const [key, at] of times) firstSeen.set(key, at);
      for (const key of done) judged.add(key);
      last = { games, acts: seen.acts.length, downtimes: seen.downtimes.length };
      rewindSlow();
      const stored = ["match", "tournament", "group"].flatMap(club.store.all);
      for (const before of [...games.values()].filter(isLive)) {
        const game = stored.find(({ id }) => id === before.id);
        const about = `${before.id} did not come to nothing in a restore`;
        expect([isOver(game), progressOf(game)], about).toEqual([true, progressOf(before)]);
        seen.count("live games that a restore ended");
      }
    };
  }

  const remembered = () => seen.posts.filter(({ message }) => !seen.forgotten.has(message));

  /** Discord forgets a nonce, so a post that the bot never heard of may be made again much later. */
  const mayRepeat = (earlier, later) =>
    seen.forgotten.has(earlier.message) ||
    (seen.unconfirmed.has(earlier.message) &&
      later.first.createdAt - earlier.first.createdAt >= NONCE_LIFE);

  function checkCallsComeOnce() {
    for (const isKind of [isCallToThrow, isReadyCall, isCheckInCall]) {
      const last = new Map();
      for (const post of remembered().filter(isKind)) {
        const { pinged, channelId, createdAt } = post.first;
        const subject = subjectOf(post) ?? offers(post.first, "check-in")?.subject;
        const key = `${channelId} ${pinged} ${subject}`;
        const before = last.get(key)?.first.createdAt ?? 0;
        last.set(key, post);
        if (createdAt - before >= TO_ANSWER) continue;
        // A tournament that is moved calls its pairings anew.
        const answered = seen.acts.some(
          ({ user, name, at }) =>
            (pinged.includes(user.id) || name === "tournament") && at >= before && at <= createdAt,
        );
        const restored = seen.restores.some(({ at }) => at >= before && at <= createdAt);
        expect(answered || restored, `a call came twice: ${textOf(post.first)}`).toBe(true);
      }
    }
  }

  function checkEndingsComeOnce() {
    slow.checkEndingsAreTold();
    for (const { name, channelId, ended, begun } of [
      ...club.store.all("tournament"),
      ...arenas.all(),
    ]) {
      if (!ended || !begun) continue;
      const posts = seen.posts.filter(
        ({ first, unprompted }) =>
          unprompted && first.components.length === 0 && textOf(first).includes(name),
      );
      const needless = posts.filter((post, at) => at > 0 && !mayRepeat(posts[at - 1], post));
      expect(
        needless.map(({ first }) => first),
        `${name} was announced twice`,
      ).toEqual([]);
      if (club.discord.channels.has(channelId))
        expect(posts.length, `${name} ended unannounced`).toBeGreaterThan(0);
      if (posts.length > 0 && isNew(name))
        seen.count(ended.why === "won" ? "champions" : "called off");
    }
  }

  /** With its id untold, a message can be found only through an interaction's token, while that lasts. */
  function isBeyondReach({ message, unprompted }) {
    if (seen.forgotten.has(message) || isShut(message.channel)) return true;
    if (!seen.unconfirmed.has(message)) return false;
    const age = (at) => at - message.createdAt;
    return unprompted || !seen.calms.some((at) => age(at) > 2 * MINUTE && age(at) < 14 * MINUTE);
  }

  /** Whether anyone whom a call named can still do what it asks. */
  function isAwaited(post) {
    const { first } = post;
    const named = (player) => first.pinged.includes(userOf(player));
    const button = offers(first, "ready") ?? offers(first, "check-in");
    const game = last.games.get(button?.subject ?? subjectOf(post));
    if (!game) return [...last.games.values()].some((it) => !isOver(it) && it.players?.some(named));
    if (isOver(game)) return false;
    if (isCheckInCall(post)) return !game.bracket;
    if (!isReadyCall(post)) return true;
    return game.bracket.pairings.some(
      ({ state }, index) =>
        state === "due" &&
        contenders(game.bracket, index).some((seed) => named(game.entrants[seed])),
    );
  }

  function checkCallsGo() {
    for (const post of seen.posts.filter(pings)) {
      const { message } = post;
      if (isBeyondReach(post) || isAwaited(post)) continue;
      const beckons =
        /:R>/.test(textOf(message)) || offers(message, "ready") || offers(message, "check-in");
      const about = `call ${message.id} outlived its wait: ${textOf(message)}`;
      expect(Boolean(beckons) && !message.deleted, about).toBe(false);
      seen.count("calls that went");
    }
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
      const group = last.games.get(offers(message, "group-throw")?.subject);
      if (group) expect(group.ended, `${about} is over, and looks live`).toBeNull();
      const challenge = offers(message, "accept");
      if (challenge) expect(slow.mayLookOpen(challenge.subject), `${about} looks open`).toBe(true);
      const [board, bracket] = [offersThrow(message), offers(message, "cancel")];
      const { subject } = board ?? bracket ?? {};
      if (!subject) continue;
      const match = board && club.store.get(`match:${subject}`);
      // A solo match is deleted with its player's data, and its messages stay.
      if (board && !match && seen.erasers.has(message.interaction?.user)) continue;
      copies.set(subject, (copies.get(subject) ?? 0) + 1);
      const most = match && match.kind !== "solo" ? 2 : 1;
      expect(copies.get(subject), `${about} was replaced, and looks live`).toBeLessThanOrEqual(
        most,
      );
      if (bracket) {
        const tournament = last.games.get(subject) ?? club.store.get(`arena:${subject}`);
        expect(tournament.ended, `${about} is over, and looks live`).toBeNull();
        expect(Boolean(offers(message, "join")), `${about} is stale`).toBe(!tournament.begun);
      } else {
        expect(match.result, `${about} is over, and looks live`).toBeNull();
        expect(seen.secrets.has(subject), `${about} was made private`).toBe(false);
        const shown = isSlow(match)
          ? { throws: throwsIn(match) }
          : { round: match.rounds.length + 1 };
        // A solo match goes back with a restore, and its board follows at the next click.
        const wentBack = match.kind === "solo" && seen.restores.at(-1)?.at >= message.editedAt;
        if (!lostItsAnswer(message) && !wentBack)
          expect(board, `${about} is stale`).toMatchObject(shown);
      }
      seen.count("live messages checked");
    }
  }

  return {
    look,
    mark,
    /** For when faults have lifted, and the bot has had time to catch up. */
    checkMessages() {
      checkCallsComeOnce();
      checkCallsGo();
      checkEndingsComeOnce();
      checkMessagesAreTrue();
      arenas.checkTables();
    },
    /** For when everyone has been away for longer than anything waits. */
    checkNothingIsLeft() {
      const isArchived = (id) => [...club.guild.channels].find((it) => it.id === id)?.archived;
      // An archived thread may wake, so an edit there has a day's tries, which strides of hours stretch.
      const owed = club.store.all("outbox").filter(({ lane }) => !isArchived(lane));
      expect(owed, "still owed").toEqual([]);
      expect(slow.openChallenges()).toEqual([]);
      expect(club.store.all("matchmaker")).toEqual([]);
      expect([...last.games.values(), ...arenas.all()].filter((game) => !isOver(game))).toEqual([]);
    },
  };
}
