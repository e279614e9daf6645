import { expect } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { isShut, offers } from "./witness.ts";

const TURN = 2 * DAY;
const CALLED_AGAIN_FOR = DAY;
/** The call, its reminder, and one more for a board that has gone. */
const MOST_CALLS = 3;
/** An outage no longer than this can fall between two of the bot's notes that it is there. */
const UNNOTICED = 10 * MINUTE;
const BY_THE_CLOCK = ["time", "lapsed", "interrupted"];

export const throwsIn = ({ rounds, pending }) =>
  [0, 1].map((side) => rounds.length + (pending?.side === side ? pending.moves.length : 0));

/** The oracle's part for a slow duel's turns, and for how it ends. */
export function turnOracle({ club, seen }, { userOf, story }) {
  const { clock, discord } = club;
  /**
   * For each duel, its `users` and `throws`; the `side` whose turn it is (null if either may be called)
   * and the `first` call that could be theirs; whether they have a board, and if they have been `blind` for want of one.
   */
  let turns = new Map();
  /** For each that is over: when, and who is to be `told`. */
  let endings = new Map();

  const outages = () =>
    [...seen.downtimes, ...seen.deafSpells].map(({ from, to = clock.now() }) => ({ from, to }));

  /** For how much of the time since `at` a click would have been heard. */
  const uptimeSince = (at) =>
    outages()
      .filter(({ from, to }) => to - from > UNNOTICED)
      .sort((a, b) => a.from - b.from)
      .reduce(
        ({ up, end }, { from, to }) => ({
          up: up - Math.max(0, to - Math.max(from, end)),
          end: Math.max(end, to),
        }),
        { up: clock.now() - at, end: at },
      ).up;

  const callsTo = (id, { users, first }, side) =>
    seen.turnCalls
      .slice(first)
      .filter((call) => call.subject === id && call.first.pinged.includes(users[side]));
  const confirmed = (posts) => posts.filter(({ message }) => !seen.unconfirmed.has(message));

  /** One that they could click. A follow-up cannot be checked, and so stands. */
  const hasBoard = (id, turn, side, counts = () => true) =>
    callsTo(id, turn, side).at(-1)?.unprompted === false ||
    [...(seen.boards.get(id) ?? [])].some(
      (board) =>
        counts(board) &&
        !board.deleted &&
        !board.ephemeralFor &&
        !isShut(board.channel) &&
        board.channel.admits(discord.users.get(turn.users[side])) &&
        offers(board, "slow-throw"),
    );

  /** Whoever is behind, or else did not throw last. */
  function sideAfter(throws, before) {
    if (throws[0] !== throws[1]) return throws[0] < throws[1] ? 0 : 1;
    const thrower = throws.findIndex((count, side) => count > before?.throws[side]);
    return thrower < 0 ? (before?.side ?? null) : 1 - thrower;
  }

  function followTurn(duel) {
    const [{ id, players }, throws, before] = [duel, throwsIn(duel), turns.get(duel.id)];
    let side = sideAfter(throws, before);
    const passed = !before || (before.side !== null && side !== before.side);
    const turn = passed
      ? { users: players.map(userOf), first: before?.callsSeen ?? 0, blind: false }
      : before;
    // Before the first throw, and after a restore, it is the turn of whoever is called.
    side ??= [0, 1].find((each) => callsTo(id, turn, each).length > 0) ?? null;
    const next = { ...turn, throws, side, callsSeen: seen.turnCalls.length };
    turns.set(id, next);
    if (side === null) return;

    const calls = confirmed(callsTo(id, next, side));
    expect(calls.length, `${id} called too often in a turn${story()}`).toBeLessThanOrEqual(
      MOST_CALLS,
    );
    const calledAt = calls[0]?.first.createdAt ?? Infinity;
    next.hasBoard = hasBoard(id, next, side);
    // The bot cannot go by a board whose posting it was never told of.
    const isKnown = (board) => !seen.unconfirmed.has(board);
    if (calls.length > 0 && !hasBoard(id, next, side, isKnown)) next.blind = true;
    if (!next.hasBoard && uptimeSince(calledAt) >= TURN) next.blindWhenDue = true;
    if (!next.blind && outages().every(({ to }) => to < calledAt))
      expect(seen.calms.at(-2) ?? 0, `${id} was stalled past its deadline${story()}`).toBeLessThan(
        calledAt + TURN + HOUR,
      );
  }

  function judgeLoss({ id, result }, turn, about) {
    const side = 1 - result.winner;
    expect(side, `${about} against someone whose turn it was not${story()}`).toBe(turn.side);
    const calledAt = callsTo(id, turn, side).map(({ first }) => first.createdAt);
    const notice = (at) => (at ? uptimeSince(at) : 0);
    expect(
      notice(calledAt[0]),
      `${about} too soon after its call${story()}`,
    ).toBeGreaterThanOrEqual(TURN);
    expect(turn.hasBoard, `${about} with no board that worked${story()}`).toBe(true);
    if (turn.blindWhenDue)
      expect(
        notice(calledAt.at(-1)),
        `${about} too soon after its board came back${story()}`,
      ).toBeGreaterThanOrEqual(CALLED_AGAIN_FOR);

    seen.count("lost a slow duel on time");
    if (turn.throws[0] === turn.throws[1]) seen.count("lost on time with nothing sealed");
    if (calledAt.length === MOST_CALLS) seen.count("lost on time after a second call");
    if (turn.restored) seen.count("lost on time after a restore");
    if (clock.now() - calledAt[0] - notice(calledAt[0]) > DAY)
      seen.count("turns that days of outage lengthened");
  }

  function judgeEnding(duel, actor) {
    const [{ id, rounds, result }, turn] = [duel, turns.get(duel.id)];
    const [about, byTheClock] = [
      `slow duel ${id} ended (${result.ending})`,
      BY_THE_CLOCK.includes(result.ending),
    ];
    const told = turn.users.filter((userId) => byTheClock || userId !== actor?.id);
    endings.set(id, { at: clock.now(), about, told });
    if (!byTheClock) return seen.count(`slow duels ${result.ending}`);
    if (result.winner !== null) return judgeLoss(duel, turn, about);
    if (rounds === "") return;
    const stood = !turn.blind && confirmed(callsTo(id, turn, turn.side)).length > 0;
    expect(stood, `${about} with no result, though a call stood${story()}`).toBe(false);
    seen.count("no result, since no call stood");
  }

  /** A post that lacks a permission has few tries, hours apart. */
  const wasForbidden = (id) =>
    discord.requests.some(
      ({ status, body }) => status === 403 && JSON.stringify(body ?? {}).includes(`rematch:${id}`),
    );

  /** With a place to post in, and time in which Discord would take a post. */
  const couldTell = (id, { at }) =>
    [...(seen.boards.get(id) ?? [])].every(({ channel }) => !isShut(channel)) &&
    !wasForbidden(id) &&
    seen.lulls.some((lull) => lull >= at + 10 * MINUTE && lull < at + DAY);

  return {
    /** At each look, up to the one at which it is found to be over. */
    follow: (duel, actor) => (duel.result ? judgeEnding(duel, actor) : followTurn(duel)),

    mark() {
      const marked = [new Map(turns), new Map(endings)];
      return () => {
        [turns, endings] = marked.map((each) => new Map(each));
        const first = seen.restores.at(-1).turnCalls;
        for (const [id, { users }] of turns) {
          if (endings.has(id)) continue;
          const duel = club.store.get(`match:${id}`);
          expect([duel.pending, duel.result], `${id} after a restore`).toEqual([null, null]);
          const fresh = { users, throws: throwsIn(duel), side: null, blind: false, restored: true };
          turns.set(id, { ...fresh, first, callsSeen: first });
        }
      };
    },

    checkEndingsAreTold() {
      const tellings = seen.posts.filter(
        ({ first }) => first.pinged.length > 0 && offers(first, "rematch"),
      );
      for (const [id, ending] of endings) {
        const posts = tellings.filter(({ first }) => offers(first, "rematch").subject === id);
        const pingedBy = (some) => some.flatMap(({ first }) => first.pinged);
        const known = confirmed(posts).filter(({ message }) => !seen.forgotten.has(message));
        const { about, told } = ending;
        const unowed = pingedBy(known).filter(
          (userId, at, all) => !told.includes(userId) || all.indexOf(userId) < at,
        );
        expect(unowed, `${about}, and was told twice, or to whoever ended it`).toEqual([]);
        if (!couldTell(id, ending)) continue;
        // Whoever has deleted their data since has no seat.
        const seated = club.store.get(`match:${id}`)?.players.map(userOf) ?? told;
        const untold = told.filter((it) => seated.includes(it) && !pingedBy(posts).includes(it));
        expect(untold, `${about}, and not everyone was told`).toEqual([]);
        seen.count("endings told");
      }
    },
  };
}
