import type { Computer } from "../opponents/levels.ts";
import type { FormatName } from "../rules/format.ts";
import { type Move, type Pair, rivalOf, type Side } from "../rules/move.ts";
import type { Wait } from "../wait.ts";
import type { Rounds } from "./rounds.ts";

export const ENDINGS = [
  "played",
  "resigned",
  "time",
  "abandoned",
  "lapsed",
  "voided",
  /** The players could not be reached, or could not reach the bot. */
  "interrupted",
  /** It could be waited for no longer, and was played out with random throws. */
  "lot",
] as const;

export type Ending = (typeof ENDINGS)[number];

export interface Result {
  readonly ending: Ending;
  readonly winner: Side | null;
  /** Who gave up or never came, even if that records nothing. */
  readonly quitter: Side | null;
  readonly at: number;
  /** How many of the last rounds were played by lot. */
  readonly drawn?: number;
}

/** What the rules need to know of a match. The score is never stored: it is a fold of `rounds`. */
export type Match = Solo | Duel;

interface Play {
  readonly id: string;
  readonly format: FormatName;
  readonly rounds: Rounds;
  /** When the last throw was made, or the match or its clock began. */
  readonly activeAt: number;
  readonly result: Result | null;
}

interface Solo extends Play {
  readonly kind: "solo";
  /** Plays the second side. */
  readonly computer: Computer;
}

/**
 * - `live`: the first throw of a round starts the rival's clock, and whoever is away is called.
 * - `slow`: the players take turns of days, and may throw ahead.
 * - `brisk`: both have just asked to play, so a round has one deadline, and nobody is called.
 */
export const PACES = ["live", "slow", "brisk"] as const;

/** Each visit meets so many sealed throws and leaves as many, as serve changes in tennis. */
export const SLOW_LEAD = 5;

export interface Duel extends Play {
  readonly kind: "duel";
  readonly pace: (typeof PACES)[number];
  /** Others are waiting for its result, so both must play every round, and can lose without a throw. */
  readonly compulsory: boolean;
  /** The sealed throws of the side that is ahead, oldest first. Secret. */
  readonly pending: { readonly side: Side; readonly moves: readonly Move[] } | null;
  /** Milliseconds for the second throw of a round. */
  readonly clock: number;
  /** When each player last threw, accepted or pressed Ready. */
  readonly seenAt: Pair<number>;
  /** How many rounds had been played once each had made their last throw. */
  readonly seenRounds: Pair<number>;
  readonly wait: Wait;
  /** In a slow duel, the second call of a turn, once it is owed. */
  readonly reminder: Wait | null;
}

/** The number of the round being played, from 1. */
export function currentRound(match: Pick<Match, "rounds">): number {
  return match.rounds.length + 1;
}

export const isSlow = (match: Match) => match.kind !== "solo" && match.pace === "slow";

export const isBrisk = (match: Match) => match.kind !== "solo" && match.pace === "brisk";

/** A slow duel that neither player asked for just now. It begins by calling both, and needs no room. */
export const isAssigned = (match: Match) =>
  match.kind !== "solo" && match.compulsory && isSlow(match);

/** Those in which the players chose both throws. */
export const chosenRounds = ({ rounds, result }: Pick<Match, "rounds" | "result">): Rounds =>
  rounds.slice(0, rounds.length - (result?.drawn ?? 0));

/** How many throws a side may be ahead. */
export const leadOf = (match: Match) => (isSlow(match) ? SLOW_LEAD : 1);

export function sealedBy(match: Match, side: Side): readonly Move[] {
  return match.kind !== "solo" && match.pending?.side === side ? match.pending.moves : [];
}

export const throwsBy = (match: Match, side: Side) =>
  match.rounds.length + sealedBy(match, side).length;

export const mustWait = (match: Match, side: Side) => sealedBy(match, side).length >= leadOf(match);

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

/** A brisk or an assigned duel is under way from its first moment, so it cannot be called off. */
export function resigned<M extends Match>(match: M, side: Side, now: number): M {
  return match.rounds === "" && !isBrisk(match) && !isAssigned(match)
    ? ended(match, "abandoned", null, now, side)
    : ended(match, "resigned", rivalOf(side), now, side);
}

/** Whether a result goes on the players' records. A draw does; a match called off does not. */
export function counts(result: Result): boolean {
  return result.ending === "played" || result.winner !== null;
}
