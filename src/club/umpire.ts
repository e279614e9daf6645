import { afterThrow, canThrow, counts, currentRound, ended, resigned } from "../match/match.ts";
import { type Move, withSide } from "../rules/move.ts";
import { saveSession, sessionOf } from "./people.ts";
import { type MatchRecord, matchDeadline, matches } from "./records/match.ts";
import type { Seat } from "./seat.ts";
import type { Transaction } from "./transaction.ts";

/** A button names its round. A command cannot, so its interaction's id tells a replay. */
export type Throw = { readonly move: Move } & (
  | { readonly round: number }
  | { readonly interactionId: string }
);

/** Returns the match unchanged for a throw that is late, repeated or replayed. */
export async function makeThrow(
  tx: Transaction,
  { match, side }: Seat,
  made: Throw,
): Promise<MatchRecord> {
  if (!canThrow(match, side)) return match;
  if ("round" in made) {
    if (made.round !== currentRound(match)) return match;
    return enter(tx, afterThrow(match, side, made.move, tx.now));
  }
  // Discord's ids grow with time, so this also catches the replay of an older command.
  if (BigInt(made.interactionId) <= BigInt(match.interactions[side])) return match;
  const interactions = withSide(match.interactions, side, made.interactionId);
  return enter(tx, afterThrow({ ...match, interactions }, side, made.move, tx.now));
}

export function resign(tx: Transaction, { match, side }: Seat): Promise<MatchRecord> {
  return enter(tx, resigned(match, side, tx.now));
}

export async function onMatchDeadline(tx: Transaction, id: string): Promise<void> {
  const match = await tx.get(matches, id);
  if (!match || matchDeadline(match) > tx.now) return;
  if (match.result) tx.put(matches, id, undefined);
  else await enter(tx, ended(match, "lapsed", null, tx.now));
}

/** Every change to a live match comes through here, and so every way of ending one does. */
async function enter(tx: Transaction, changed: MatchRecord): Promise<MatchRecord> {
  const match = { ...changed, revision: changed.revision + 1 };
  tx.put(matches, match.id, match);
  tx.announce({ kind: "redraw", subject: { kind: "match", id: match.id } });
  if (!match.result) return match;

  for (const player of match.players) {
    const session = await sessionOf(tx, player);
    if (!session) continue;
    saveSession(tx, {
      ...session,
      solo: null,
      last: counts(match.result) ? match.id : session.last,
    });
  }
  return match;
}
