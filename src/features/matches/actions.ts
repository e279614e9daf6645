import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import type { Cue } from "../../discord/waits/calls.ts";
import { resigned } from "../../game/match/match.ts";
import { afterThrow } from "../../game/match/throw.ts";
import type { Move } from "../../game/rules/move.ts";
import { type MatchRecord, matches } from "./match.ts";
import { saveMatch } from "./save.ts";
import { noteThrown, type Seat } from "./seat.ts";

// What a player does to a match.

export const cueOf = ({ tx, interaction: { token, channelId } }: Context): Cue => ({
  token,
  tokenAt: tx.now,
  channelId,
});

/** By a side that need not wait. */
export async function makeThrow(ctx: Context, { match, side }: Seat, move: Move) {
  const { tx } = ctx;
  await noteThrown(ctx, match);
  const thrown = afterThrow(match, side, move, tx.now);
  if (thrown.kind === "duel" && thrown.private && thrown.pace === "brisk" && thrown.pending) {
    // The rival's own board is still true, and is not worth a request.
    tx.put(matches, thrown.id, thrown);
    return thrown;
  }
  return saveMatch(tx, thrown, cueOf(ctx));
}

export function resign(tx: Transaction, { match, side }: Seat, cue?: Cue): Promise<MatchRecord> {
  return saveMatch(tx, resigned(match, side, tx.now), cue);
}
