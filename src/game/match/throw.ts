import { type Move, type Pair, type Side, withSide } from "../rules/move.ts";
import { type Duel, ended, type Match } from "./match.ts";
import { computerThrow, progressOf } from "./replay.ts";
import { writeRound } from "./rounds.ts";
import { startClock } from "./timing.ts";

/** For a live match, and a side that has yet to throw in this round. */
export function afterThrow<M extends Match>(match: M, side: Side, move: Move, now: number): M {
  if (match.kind === "solo")
    return withRound(match, [move, computerThrow(match, match.computer)], now);
  return afterDuelThrow(match as M & Duel, side, move, now);
}

function afterDuelThrow<D extends Duel>(before: D, side: Side, move: Move, now: number): D {
  const duel = { ...before, seenAt: withSide(before.seenAt, side, now) };
  const answer = duel.pending?.move;
  const next = answer
    ? withRound({ ...duel, pending: null }, side === 0 ? [move, answer] : [answer, move], now)
    : { ...duel, pending: { side, move } };
  return next.result ? next : startClock(next, now);
}

function withRound<M extends Match>(match: M, throws: Pair<Move>, now: number): M {
  const played = { ...match, rounds: match.rounds + writeRound(throws), activeAt: now };
  const { over, score } = progressOf(played);
  return over ? ended(played, "played", score.winner, now) : played;
}
