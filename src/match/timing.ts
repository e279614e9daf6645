import { ended, type Match } from "./match.ts";

/** How long a duel waits, in milliseconds. */
export interface Timing {
  /** For the second throw of a round. */
  readonly reply: number;
  /** For any throw at all. */
  readonly idle: number;
  /** Usually not: a player may still be finding the board. */
  readonly inFirstRound: boolean;
}

export function clockRuns(match: Match, timing: Timing): boolean {
  return match.pending !== null && (timing.inFirstRound || match.rounds !== "");
}

export function timeRunsOutAt(match: Match, timing: Timing): number {
  return match.activeAt + (clockRuns(match, timing) ? timing.reply : timing.idle);
}

/** The player who threw wins. If nobody was being waited for, nobody does. */
export function timedOut<M extends Match>(match: M, timing: Timing | undefined, now: number): M {
  return match.pending && timing && clockRuns(match, timing)
    ? ended(match, "time", match.pending.side, now)
    : ended(match, "lapsed", null, now);
}
