import { type Move, type Pair, rivalOf, type Side, withSide } from "../rules/move.ts";
import { type Duel, ended, type Match, sealedBy } from "./match.ts";
import { computerThrow, progressOf } from "./replay.ts";
import { writeRound } from "./rounds.ts";
import { startClock } from "./timing.ts";

/** For a live match, and a side that need not wait. */
export function afterThrow<M extends Match>(match: M, side: Side, move: Move, now: number): M {
  if (match.kind === "solo")
    return withRound(match, [move, computerThrow(match, match.computer)], now);
  return afterDuelThrow(match as M & Duel, side, move, now);
}

function afterDuelThrow<D extends Duel>(before: D, side: Side, move: Move, now: number): D {
  const [answer, ...later] = sealedBy(before, rivalOf(side));
  const left = later.length > 0 ? { side: rivalOf(side), moves: later } : null;
  const thrown = answer
    ? withRound({ ...before, pending: left }, side === 0 ? [move, answer] : [answer, move], now)
    : { ...before, pending: { side, moves: [...sealedBy(before, side), move] } };
  const next = {
    ...thrown,
    seenAt: withSide(before.seenAt, side, now),
    seenRounds: withSide(before.seenRounds, side, thrown.rounds.length),
  };
  return next.result ? next : startClock(next, now);
}

function withRound<M extends Match>(match: M, throws: Pair<Move>, now: number): M {
  const played = { ...match, rounds: match.rounds + writeRound(throws), activeAt: now };
  const { over, score } = progressOf(played);
  return over ? ended(played, "played", score.winner, now) : played;
}
