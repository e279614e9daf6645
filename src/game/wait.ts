// The one rule for every game that waits for people: nobody loses by a wait unless they were present
// or were called, and had their time with no outage.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Whoever acted less than this before a wait began is present, and needs no call. */
const PRESENT_FOR = 2 * MINUTE;

/** The least that anyone has to answer a call. */
export const ANSWER_A_CALL = 5 * MINUTE;

/** The end of a wait, as long as the longest clock. An outage before it has left time enough. */
const LAST_STRETCH = 10 * MINUTE;

/** How long a wait may go without a fair run. By then its players have gone, and may be asleep. */
const PATIENCE = 60 * MINUTE;

export interface Call {
  /** Seats. */
  readonly to: readonly number[];
  /** Tells it from the call before. */
  readonly owedAt: number;
  readonly deliveredAt: number | null;
  /** It brings back a board that had gone, which is done once. */
  readonly reposts: boolean;
  /** It follows a restore, and says so. */
  readonly restored?: boolean;
}

export interface Wait {
  /** When time is up for those who are present. */
  readonly until: number;
  /** How long it runs if it must begin again. */
  readonly length: number;
  readonly giveUpAt: number;
  readonly call: Call | null;
}

/** Who has something to lose, by their seat in the game, and when each last acted. */
export type Awaited = readonly { readonly seat: number; readonly seenAt: number }[];

/** For people who are always called, and need not be told apart. */
export const UNSEEN: Awaited = [{ seat: 0, seenAt: 0 }];

export const absent = (awaited: Awaited, at: number) =>
  awaited.filter(({ seenAt }) => at - seenAt >= PRESENT_FOR);

function callTo(called: Awaited, now: number, before?: Call | null): Call | null {
  if (called.length === 0) return null;
  const owedAt = Math.max(now, (before?.owedAt ?? 0) + 1);
  return { to: called.map(({ seat }) => seat), owedAt, deliveredAt: null, reposts: false };
}

/** Calls whoever is not present. A call of the wait `before` stands if none of them has answered it. */
export function beginWait(
  now: number,
  length: number,
  awaited: Awaited = [],
  before?: Wait | null,
) {
  const [missing, standing] = [absent(awaited, now), before?.call];
  const stands = ({ seat, seenAt }: Awaited[number]) =>
    standing?.to.includes(seat) && seenAt < standing.owedAt;
  const call = standing && missing.length > 0 && missing.every(stands) ? standing : null;
  const until = now + length;
  const giveUpAt = until - Math.min(length, LAST_STRETCH) + PATIENCE;
  return { until, length, giveUpAt, call: call ?? callTo(missing, now, standing) } satisfies Wait;
}

/** For a set time. Those `awaited` are called now. */
export function waitUntil(until: number, now = until, awaited: Awaited = []): Wait {
  return { ...beginWait(until, 0), call: callTo(awaited, now) };
}

/** A wait of days. Nobody watches one, so it always has a call, and an outage only adds to it. */
export const isLong = ({ length }: Wait) => length >= DAY;

export function longWait(
  now: number,
  length: number,
  seats: readonly number[],
  before: Wait,
): Wait {
  const called = seats.map((seat) => ({ seat, seenAt: 0 }));
  const until = now + length;
  return { until, length, giveUpAt: until, call: callTo(called, now, before.call) };
}

/** After a long outage a job may run before the alarm does, and must not bring the wait back to life. */
export const isGivenUp = (wait: Wait, now: number) =>
  now >= Math.max(wait.giveUpAt, deadlineOf(wait));

/** With all its time, and a new call. */
export function calledAgain(wait: Wait, now: number): Wait {
  if (isGivenUp(wait, now)) return wait;
  const begun = beginWait(now, wait.length);
  return {
    ...begun,
    until: Math.max(wait.until, begun.until),
    call: callTo(UNSEEN, now, wait.call),
  };
}

export const awaitsCall = ({ call }: Wait) => call !== null && call.deliveredAt === null;

export function delivered(wait: Wait, now: number): Wait {
  return { ...wait, call: wait.call && { ...wait.call, deliveredAt: now } };
}

const timeAllowed = ({ length, call }: Wait) => (call ? Math.max(length, ANSWER_A_CALL) : length);

/** Time runs from a call's delivery. Until then, this is when the wait would be given up. */
export function deadlineOf(wait: Wait): number {
  const { until, giveUpAt, call } = wait;
  if (!call) return until;
  return call.deliveredAt === null
    ? giveUpAt
    : Math.max(until, call.deliveredAt + timeAllowed(wait));
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Evidence {
  /** When the last outage ended, or null if one is going on. */
  readonly steadySince: number | null;
  /** A board that someone awaited needs has been deleted, or can no longer be clicked. */
  readonly boardGone: boolean;
  /** When it last could not be edited, or looked at. */
  readonly boardInDoubtAt: number;
  /** When the bot has lately been down for more than a few minutes. */
  readonly downtime: readonly Span[];
}

export type Outcome =
  /** Whoever is awaited has had their time. */
  | { readonly kind: "expired" }
  | { readonly kind: "again"; readonly wait: Wait }
  /** Nothing may be decided. */
  | { readonly kind: "interrupted" };

/** `timeUp`, with its time and evidence. */
export type Judge = (wait: Wait, awaited?: Awaited) => Outcome;

/** With the time that outages have taken since its call, and a last stretch without one. */
function lengthened(wait: Wait, now: number, { downtime, steadySince }: Evidence): Wait {
  const began = wait.call?.deliveredAt ?? wait.call?.owedAt ?? 0;
  const lost = downtime.map(({ from, to }) => Math.max(0, to - Math.max(from, began)));
  const due = lost.reduce((sum, each) => sum + each, began + wait.length);
  const until = Math.max(wait.until, due, (steadySince ?? now) + LAST_STRETCH);
  return { ...wait, until, giveUpAt: until };
}

/** What a wait comes to at its deadline. A long one may be asked sooner, to learn how far that has moved. */
export function timeUp(stored: Wait, awaited: Awaited, now: number, evidence: Evidence): Outcome {
  const long = isLong(stored);
  const wait = long ? lengthened(stored, now, evidence) : stored;
  if (long && wait.until > now) return { kind: "again", wait };
  const { steadySince, boardGone, boardInDoubtAt } = evidence;
  if (steadySince === null) return { kind: "interrupted" };
  const { until, length, call } = wait;
  const began = until - length;
  const unreached = awaited.length > 0 && awaitsCall(wait);
  const lastStretch =
    (awaitsCall(wait) ? until : deadlineOf(wait)) - Math.min(timeAllowed(wait), LAST_STRETCH);
  const uncalled = awaited.filter(({ seat }) => !call?.to.includes(seat));
  // A board that was brought back minutes ago was seen. One that had to last for days may not have been.
  const unseen = boardGone || (long && boardInDoubtAt >= lastStretch);
  const repost = awaited.length > 0 && (call?.reposts ? long && boardGone : unseen);
  const blind = repost || (uncalled.length > 0 && boardInDoubtAt >= began);
  const unwarned = absent(uncalled, began).length > 0;
  if (!unreached && !blind && !unwarned && steadySince <= lastStretch) return { kind: "expired" };
  if (long ? unreached || call?.reposts : now >= wait.giveUpAt) return { kind: "interrupted" };

  const next = callTo(blind ? awaited : absent(awaited, now), now, call);
  const time = long ? longWait(now, DAY, [], wait) : { ...wait, until: now + length };
  return { kind: "again", wait: { ...time, call: next && { ...next, reposts: repost } } };
}
