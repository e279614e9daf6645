import type { Result } from "../match/match.ts";
import { progressOf } from "../match/replay.ts";
import { readRounds } from "../match/rounds.ts";
import { clockRuns, timeRunsOutAt } from "../match/timing.ts";
import type { Level } from "../opponents/levels.ts";
import type { FormatName } from "../rules/format.ts";
import type { Move, Pair, Side } from "../rules/move.ts";
import type { Progress } from "../rules/progress.ts";
import { nameOf } from "./people.ts";
import type { DuelTerms, MatchRecord } from "./records/match.ts";
import type { Transaction } from "./transaction.ts";

export const RECENT_ROUNDS = 5;

export type Contestant =
  | { readonly kind: "person"; readonly name: string }
  | { readonly kind: "computer" }
  | { readonly kind: "deleted" };

/** What anyone may know of a match. It has no room for a pending throw or a live seed. */
export interface MatchView {
  readonly id: string;
  readonly format: FormatName;
  readonly level: Level | null;
  readonly contestants: Pair<Contestant>;
  readonly progress: Progress;
  /** Oldest first. */
  readonly recent: readonly Pair<Move>[];
  readonly result: Result | null;
  readonly duel: Omit<DuelTerms, "timing"> | null;
  /** Who has thrown this round, and when the other's time is up if the clock is running. */
  readonly thrown: { readonly side: Side; readonly deadline: number | null } | null;
}

export async function contestant(
  tx: Transaction,
  player: string | null,
  guildId: string | null,
): Promise<Contestant> {
  if (player === null) return { kind: "computer" };
  const name = await nameOf(tx, player, guildId);
  return name === null ? { kind: "deleted" } : { kind: "person", name };
}

/** `guildId` is where it will be shown, which decides the nicknames. */
export async function viewMatch(
  tx: Transaction,
  match: MatchRecord,
  guildId: string | null,
): Promise<MatchView> {
  const { duel, pending } = match;
  return {
    id: match.id,
    format: match.format,
    level: match.computer?.level ?? null,
    contestants: await Promise.all([
      contestant(tx, match.players[0], guildId),
      contestant(tx, match.players[1], guildId),
    ]),
    progress: progressOf(match),
    recent: readRounds(match.rounds.slice(-RECENT_ROUNDS)),
    result: match.result,
    duel,
    thrown: pending && {
      side: pending.side,
      deadline: duel && clockRuns(match) ? timeRunsOutAt(match, duel.timing) : null,
    },
  };
}
