import type { Transaction } from "../../../db/transaction.ts";
import type { Waiting } from "../../../discord/waits/waiting.ts";
import { ended, isSlow } from "../../../game/match/match.ts";
import { afterDeadline } from "../../../game/match/timing.ts";
import { isCalled, turnEndsAt } from "../../../game/match/turns.ts";
import { sessionOf } from "../../players/session.ts";
import { matchCalls } from "../calls.ts";
import { type DuelRecord, type MatchRecord, matches } from "../match.ts";
import { keepCalling, saveMatch } from "../save.ts";
import { maySlow, seatInSlow } from "../slow.ts";

export const matchWaiting: Waiting<MatchRecord> = {
  ...matchCalls,
  /** Only this ends a duel on time, so a throw counts for as long as it has not committed. */
  async ring(tx, match, judge) {
    if (match.result) return tx.put(matches, match.id, undefined);
    if (match.kind === "solo") return saveMatch(tx, ended(match, "lapsed", null, tx.now));
    const next = afterDeadline(match, tx.now, judge, await maySlow(tx, match));
    if (!isSlow(next) || next.result) return saveMatch(tx, next);
    if (!isSlow(match)) return slowDown(tx, next);
    if (isCalled(match) && turnEndsAt(next) !== turnEndsAt(match)) return saveMatch(tx, next);
    // A new board is on its way, so the old one is not worth an edit.
    tx.put(matches, next.id, next);
    return keepCalling(tx, next, null);
  },
};

async function slowDown(tx: Transaction, duel: DuelRecord): Promise<void> {
  for (const player of duel.players) {
    const session = await sessionOf(tx, player);
    if (session) await seatInSlow(tx, session, duel.id);
  }
  // Its call goes without saying that time ran out, since the duel goes on.
  await saveMatch(tx, { ...duel, calls: duel.calls.map((call) => ({ ...call, serves: [] })) });
}
