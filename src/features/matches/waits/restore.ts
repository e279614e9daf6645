import type { Restoring } from "../../../discord/waits/restore.ts";
import { ended, isSlow } from "../../../game/match/match.ts";
import { callTurn } from "../../../game/match/turns.ts";
import { withSide } from "../../../game/rules/move.ts";
import { type DuelRecord, type MatchRecord, matches } from "../match.ts";
import { saveMatch } from "../save.ts";

/** The rival may have seen its sealed throws since. Their owner counts as having thrown last, so the turn stays. */
function unsealed(duel: DuelRecord): DuelRecord {
  const { pending, rounds, seenAt, seenRounds } = duel;
  if (!pending) return duel;
  return {
    ...duel,
    pending: null,
    seenRounds: withSide(seenRounds, pending.side, rounds.length),
    seenAt: withSide(seenAt, pending.side, Math.max(...seenAt) + 1),
  };
}

export const restoredMatches: Restoring<MatchRecord> = {
  table: matches,
  async settle(tx, match) {
    // A solo match has no clock, and no rival to wrong.
    if (match.kind === "solo" || match.result) return;
    if (!isSlow(match)) return saveMatch(tx, ended(match, "interrupted", null, tx.now));
    const { wait, ...duel } = callTurn(unsealed(match), tx.now);
    const call = wait.call && { ...wait.call, restored: true };
    return saveMatch(tx, { ...duel, wait: { ...wait, call } });
  },
};
