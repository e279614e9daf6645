import { type Duel, ended, type Match } from "./match.ts";

/** How long a duel waits, in milliseconds. */
export interface Timing {
  /** For the second throw of a round. */
  readonly reply: number;
  /** For any throw at all. */
  readonly idle: number;
  /** Usually not: a player may still be finding the board. */
  readonly inFirstRound: boolean;
}

type Timed = Duel & { readonly timing: Timing };

export function clockRuns({ pending, rounds, keptWaiting, timing }: Timed): boolean {
  if (pending === null) return false;
  if (timing.inFirstRound) return true;
  // Or stalling until the rival had gone, and then throwing twice, would win on time.
  return rounds !== "" && (keptWaiting === null || keptWaiting === pending.side);
}

/** As long as the longest clock. An outage further back has left the players time enough. */
const FAIR_CHANCE = 10 * 60_000;

/** Whether time has run out unfairly, given when the last outage ended. */
export function sawOutage(match: Match, now: number, steadySince: number): boolean {
  return steadySince > Math.max(match.activeAt, now - FAIR_CHANCE);
}

export function timeRunsOutAt(duel: Timed): number {
  return duel.activeAt + (clockRuns(duel) ? duel.timing.reply : duel.timing.idle);
}

/** The player who threw wins. If nobody was being waited for, nobody does. */
export function timedOut<D extends Timed>(duel: D, now: number): D {
  return duel.pending && clockRuns(duel)
    ? ended(duel, "time", duel.pending.side, now)
    : ended(duel, "lapsed", null, now);
}
