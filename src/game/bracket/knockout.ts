import type { Result } from "../match/match.ts";
import { rivalOf, type Side } from "../rules/move.ts";
import { ANSWER_A_CALL, beginWait, calledAgain, deadlineOf, type Judge, UNSEEN } from "../wait.ts";
import {
  type Bracket,
  bothContenders,
  contenders,
  type Decider,
  emptyBracket,
  feedersOf,
  type Pairing,
  pairingOf,
  type Seed,
  type Vacancy,
} from "./bracket.ts";

/** Milliseconds to press Ready. */
export const READY_WITHIN = ANSWER_A_CALL;

/** A match that is damaged ends nothing by itself, so the bracket looks in on each. */
const CHECK_EVERY = 10 * 60_000;

/** How often a held pairing looks whether its players are free. */
const HOLD_FOR = 15_000;

/** Two players who agree to tie for ever must not hold up everyone else. */
const MOST_REPLAYS = 10;

export function withPairing(bracket: Bracket, index: number, pairing: Pairing): Bracket {
  return { ...bracket, pairings: bracket.pairings.with(index, pairing) };
}

const done = (winner: Seed, by: Decider, score: string | null = null): Pairing => ({
  state: "done",
  winner,
  by,
  score,
});
const vacant = (by: Vacancy): Pairing => ({ state: "done", winner: null, by, score: null });
const due = (since: number, replays: number): Pairing => ({
  state: "due",
  wait: beginWait(since, READY_WITHIN, UNSEEN),
  ready: null,
  replays,
});

/** What a pairing that is not being played comes to by itself. */
function unattended(bracket: Bracket, index: number, pairing: Pairing, now: number): Pairing {
  if (feedersOf(bracket, index).some(({ state }) => state !== "done")) return pairing;
  const seeds = contenders(bracket, index);
  const [first, second] = seeds.filter((seed) => !bracket.withdrawn.includes(seed));
  if (first === undefined) return vacant("empty");
  if (second === undefined) return done(first, seeds.length === 1 ? "bye" : "left");
  return pairing.state === "waiting" ? due(now, 0) : pairing;
}

/** One pass is enough, since a pairing comes after those that feed it. */
function settled(start: Bracket, now: number): Bracket {
  return start.pairings.reduce(
    (bracket, pairing, index) =>
      pairing.state !== "playing" && pairing.state !== "done"
        ? withPairing(bracket, index, unattended(bracket, index, pairing, now))
        : bracket,
    start,
  );
}

export function seededBracket(players: number, now: number): Bracket {
  return settled(emptyBracket(players), now);
}

/** A pairing that they are playing stays open until its duel is ended. */
export function withdraw(bracket: Bracket, seed: Seed, now: number): Bracket {
  return settled({ ...bracket, withdrawn: [...bracket.withdrawn, seed] }, now);
}

/** Who a pairing's duel sends through. The higher seed plays side 0. */
export type Verdict =
  | { readonly side: Side; readonly by: Decider; readonly score?: string | null }
  | { readonly side: null; readonly by: Vacancy };

const BY_SEED: Verdict = { side: 0, by: "seed" };

/** Null for a duel that settles nothing, and so is replayed. */
export function verdictOf(
  { ending, winner, quitter }: Result,
  score: string | null = null,
): Verdict | null {
  if (winner !== null) {
    return {
      side: winner,
      by: ending === "resigned" || ending === "time" ? ending : "play",
      score,
    };
  }
  if (quitter !== null) return { side: rivalOf(quitter), by: "conceded" };
  return ending === "lapsed" ? { side: null, by: "stalled" } : null;
}

export function afterDuel(
  bracket: Bracket,
  index: number,
  verdict: Verdict | null,
  now: number,
): Bracket {
  const [pairing, seeds] = [bracket.pairings[index], bothContenders(bracket, index)];
  if (pairing?.state !== "playing" || !seeds) return bracket;

  const replay = verdict === null && pairing.replays < MOST_REPLAYS;
  const left = seeds.some((seed) => bracket.withdrawn.includes(seed));
  // Due again after a withdrawal too: that settles at once, as a walkover.
  if (replay || left)
    return settled(withPairing(bracket, index, due(now, pairing.replays + 1)), now);
  const last = verdict ?? BY_SEED;
  const decided =
    last.side === null ? vacant(last.by) : done(seeds[last.side], last.by, last.score);
  return settled(withPairing(bracket, index, decided), now);
}

/**
 * Whether a player has been called to a pairing, or is playing one. A pairing that has been held since
 * `before` counts too: it goes first, or a run of other tournaments could hold it for ever.
 */
export function isEngaged(bracket: Bracket, seed: Seed, before: number): boolean {
  const pairing = bracket.pairings[pairingOf(bracket, seed)];
  if (pairing?.state === "held") return pairing.since < before;
  return pairing?.state === "due" || pairing?.state === "playing";
}

/** The pairings that are about to be called, or are waiting to be. One called again keeps its turn. */
export function awaitingCall(before: Bracket | null, after: Bracket): number[] {
  return after.pairings.flatMap(({ state }, index) =>
    state === "held" || (state === "due" && before?.pairings[index]?.state !== "due")
      ? [index]
      : [],
  );
}

/** Holds such a pairing back while a player is `busy` elsewhere, and lets it go once nobody is. */
export function heldIf(pairing: Pairing, busy: boolean, now: number): Pairing {
  if (pairing.state !== "due" && pairing.state !== "held") return pairing;
  const [since, { replays }] = [pairing.state === "held" ? pairing.since : now, pairing];
  if (busy) return { state: "held", since, replays, checkedAt: now };
  return pairing.state === "held" ? due(now, replays) : pairing;
}

function dueAt(pairing: Pairing): number {
  if (pairing.state === "held") return pairing.checkedAt + HOLD_FOR;
  if (pairing.state === "playing") return pairing.checkedAt + CHECK_EVERY;
  return pairing.state === "due" ? deadlineOf(pairing.wait) : Infinity;
}

export function nextDeadline({ pairings }: Bracket): number | null {
  const next = Math.min(...pairings.map(dueAt));
  return next === Infinity ? null : next;
}

/** Decides the pairings whose time is up. Null if one was interrupted: nobody is put out for that. */
export function callTime(bracket: Bracket, now: number, judge: Judge): Bracket | null {
  const pairings = bracket.pairings.map((pairing): Pairing | null => {
    if (pairing.state !== "due" || dueAt(pairing) > now) return pairing;
    const outcome = judge(pairing.wait, UNSEEN);
    if (outcome.kind === "interrupted") return null;
    if (outcome.kind === "again") return { ...pairing, wait: outcome.wait };
    return pairing.ready ? done(pairing.ready.seed, "absent") : vacant("no-show");
  });
  return pairings.every((each) => each !== null) ? settled({ ...bracket, pairings }, now) : null;
}

export function callAgain(pairing: Pairing, now: number): Pairing {
  return pairing.state === "due" ? { ...pairing, wait: calledAgain(pairing.wait, now) } : pairing;
}

/** For when the calls move to another place, where whoever is ready is not looking. */
export function callAllAgain(bracket: Bracket, now: number): Bracket {
  const away = (pairing: Pairing): Pairing =>
    pairing.state === "due" && pairing.ready
      ? { ...pairing, ready: { ...pairing.ready, at: 0 } }
      : pairing;
  return { ...bracket, pairings: bracket.pairings.map((each) => callAgain(away(each), now)) };
}
