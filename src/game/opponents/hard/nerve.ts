/** It trusts its plans fully down to this many points lost on them, and not at all from `BROKE`. */
const SHAKEN = -8;
const BROKE = -20;
/** Winnings beyond this are not banked, so an early lead cannot hide being out-guessed later. */
const RICH = 12;
/** Paid every round, so that it always tries again. It is also the most it can keep losing. */
const ALLOWANCE = 0.01;

/** The chance of playing the planned throw and not a random one. */
export function trust(credit: number): number {
  return Math.max(0, Math.min(1, (credit - BROKE) / (SHAKEN - BROKE)));
}

/** A plan counts only as far as it was trusted, so losing to it while that is free earns nothing. */
export function settle(credit: number, planPayoff: number): number {
  return Math.min(RICH, credit + trust(credit) * planPayoff + ALLOWANCE);
}
