import type { Computer } from "../opponents/levels.ts";
import type { FormatName } from "../rules/format.ts";
import { type Move, type Pair, rivalOf, type Side } from "../rules/move.ts";
import { computerThrow, progressOf } from "./replay.ts";
import { type Rounds, writeRound } from "./rounds.ts";

export const ENDINGS = ["played", "resigned", "time", "abandoned", "lapsed", "voided"] as const;

export type Ending = (typeof ENDINGS)[number];

export interface Result {
  readonly ending: Ending;
  readonly winner: Side | null;
  /** Who gave up, even if that records nothing. */
  readonly quitter: Side | null;
  readonly at: number;
}

/** What the rules need to know of a match. The score is never stored: it is a fold of `rounds`. */
export type Match = Solo | Duel;

interface Play {
  readonly id: string;
  readonly format: FormatName;
  readonly rounds: Rounds;
  /** When the last throw was made, or the match began. */
  readonly activeAt: number;
  readonly result: Result | null;
}

interface Solo extends Play {
  readonly kind: "solo";
  /** Plays the second side. */
  readonly computer: Computer;
}

export interface Duel extends Play {
  readonly kind: "duel" | "pairing";
  /** The throw of a side whose rival has yet to throw. Secret. */
  readonly pending: { readonly side: Side; readonly move: Move } | null;
  /** A player whose first throw went unanswered for so long that they may have left. */
  readonly keptWaiting: Side | null;
}

/** The number of the round being played, from 1. */
export function currentRound(match: Pick<Match, "rounds">): number {
  return match.rounds.length + 1;
}

/** The first throw stands. */
export function canThrow(match: Match, side: Side): boolean {
  return match.result === null && (match.kind === "solo" || match.pending?.side !== side);
}

/** Milliseconds. */
const LONG_WAIT = 2 * 60_000;

export function afterThrow<M extends Match>(match: M, side: Side, move: Move, now: number): M {
  if (match.kind === "solo")
    return withRound(match, [move, computerThrow(match, match.computer)], now);
  const answer = match.pending?.move;
  if (!answer) return { ...match, pending: { side, move }, activeAt: now };

  const stalled = match.rounds === "" && now - match.activeAt > LONG_WAIT;
  const answered = { ...match, pending: null, keptWaiting: stalled ? rivalOf(side) : null };
  return withRound(answered, side === 0 ? [move, answer] : [answer, move], now);
}

function withRound<M extends Match>(match: M, throws: Pair<Move>, now: number): M {
  const played = { ...match, rounds: match.rounds + writeRound(throws), activeAt: now };
  const { over, score } = progressOf(played);
  return over ? ended(played, "played", score.winner, now) : played;
}

export function ended<M extends Match>(
  match: M,
  ending: Ending,
  winner: Side | null,
  at: number,
  quitter: Side | null = null,
): M {
  const over = { ...match, result: { ending, winner, quitter, at } };
  return match.kind === "solo" ? over : { ...over, pending: null };
}

export function resigned<M extends Match>(match: M, side: Side, now: number): M {
  return match.rounds === ""
    ? ended(match, "abandoned", null, now, side)
    : ended(match, "resigned", rivalOf(side), now, side);
}

/** Whether a result goes on the players' records. A draw does; a match called off does not. */
export function counts(result: Result): boolean {
  return result.ending === "played" || result.winner !== null;
}
