import type { Transaction } from "../../db/transaction.ts";
import type { Result } from "../../game/match/match.ts";
import { commitmentTo } from "../../game/match/proof.ts";
import { progressOf } from "../../game/match/replay.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { type Story, storyOf } from "../../game/match/story.ts";
import { clockRuns, timeRunsOutAt } from "../../game/match/timing.ts";
import type { Habit } from "../../game/opponents/habits.ts";
import { habitOf, type Level } from "../../game/opponents/levels.ts";
import { FORMATS, type FormatName, hasSets } from "../../game/rules/format.ts";
import { type Move, type Pair, SIDES, type Side } from "../../game/rules/move.ts";
import type { Progress } from "../../game/rules/progress.ts";
import { nameOf } from "../players/people.ts";
import type { DuelTerms, MatchRecord } from "./match.ts";

export const RECENT_ROUNDS = 5;

export type Contestant =
  | { readonly kind: "person"; readonly name: string }
  | { readonly kind: "computer" }
  | { readonly kind: "deleted" };

/** What anyone may know of a match. It has no room for a pending throw or a live seed. */
export interface MatchView {
  readonly id: string;
  readonly format: FormatName;
  readonly computer: {
    readonly level: Level;
    readonly commitment: string;
    /** Once the match is over. */
    readonly revealed: { readonly seed: string; readonly habit: Habit | null } | null;
  } | null;
  /** For a finished match in which a set was completed. */
  readonly story: Story | null;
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
  const { computer, duel, pending, result } = match;
  const format = FORMATS[match.format];
  const progress = progressOf(match);
  const told = result !== null && hasSets(format) && progress.score.sets.length > 0;
  return {
    id: match.id,
    format: match.format,
    computer: computer && {
      level: computer.level,
      commitment: commitmentTo(computer.seed),
      revealed: result && { seed: computer.seed, habit: habitOf(computer) },
    },
    story: told ? storyOf(format, match.rounds, computer ? [0] : SIDES) : null,
    contestants: await Promise.all([
      contestant(tx, match.players[0], guildId),
      contestant(tx, match.players[1], guildId),
    ]),
    progress,
    recent: readRounds(match.rounds.slice(-RECENT_ROUNDS)),
    result,
    duel,
    thrown: pending && {
      side: pending.side,
      deadline: duel && clockRuns(match, duel.timing) ? timeRunsOutAt(match, duel.timing) : null,
    },
  };
}
