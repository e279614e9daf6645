import type { Transaction } from "../../db/transaction.ts";
import {
  isAssigned,
  isBrisk,
  isSlow,
  leadOf,
  type Result,
  throwsBy,
} from "../../game/match/match.ts";
import { commitmentTo } from "../../game/match/proof.ts";
import { progressOf } from "../../game/match/replay.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { type Story, storyOf } from "../../game/match/story.ts";
import { isCalled, sidesToThrow, turnEndsAt, turnOf } from "../../game/match/turns.ts";
import type { Habit } from "../../game/opponents/habits.ts";
import { habitOf, type Level } from "../../game/opponents/levels.ts";
import { FORMATS, type FormatName } from "../../game/rules/format.ts";
import { eachSide, type Move, type Pair, rivalOf, type Side } from "../../game/rules/move.ts";
import type { Progress } from "../../game/rules/progress.ts";
import { awaitsCall, deadlineOf } from "../../game/wait.ts";
import { type Contestant, contestant } from "../players/names.ts";
import type { DuelRecord, MatchRecord } from "./match.ts";

export const RECENT_ROUNDS = 8;

/** What anyone may know of a match. It has no room for a pending throw or a seed. */
export interface MatchView {
  readonly id: string;
  readonly format: FormatName;
  readonly computer: {
    readonly level: Level;
    readonly commitment: string;
    readonly remembers: boolean;
    /** Once the match is over. */
    readonly revealed: { readonly habit: Habit | null } | null;
  } | null;
  /** For a finished match. */
  readonly story: Story | null;
  readonly contestants: Pair<Contestant>;
  readonly progress: Progress;
  /** Oldest first. */
  readonly recent: readonly Pair<Move>[];
  readonly result: Result | null;
  readonly duel: Pick<DuelRecord, "stakes" | "unrated" | "ratings" | "series"> | null;
  readonly event: DuelRecord["event"];
  readonly brisk: boolean;
  readonly slow: {
    readonly lead: number;
    /** How many throws each has made, played or sealed. */
    readonly throws: Pair<number>;
    /** Whether whoever threw last is in the middle of their visit. */
    readonly sealing: boolean;
    readonly assigned: boolean;
    /** It is the turn of both. */
    readonly unopened: boolean;
    /** Whose turn it is, and how many rounds they have to catch up on. */
    readonly away: { readonly side: Side; readonly rounds: number };
  } | null;
  /** In a duel that is not over. */
  readonly waiting: {
    readonly thrown: Side | null;
    readonly until: number;
    /** Whose deadline that is. If nobody's, the duel lapses then. */
    readonly late: Side | null;
  } | null;
}

function slowView(duel: DuelRecord): MatchView["slow"] {
  const side = turnOf(duel);
  const rounds = duel.result?.drawn ?? duel.rounds.length - duel.seenRounds[side];
  const sealing = !isCalled(duel) && duel.seenAt[rivalOf(side)] > duel.seenAt[side];
  return {
    lead: leadOf(duel),
    throws: eachSide((each) => throwsBy(duel, each)),
    sealing,
    assigned: isAssigned(duel),
    unopened: sidesToThrow(duel).length > 1,
    away: { side, rounds },
  };
}

function lateSide(duel: DuelRecord): Side | null {
  const begun = duel.pending !== null || (isSlow(duel) && duel.rounds !== "");
  return begun && !awaitsCall(duel.wait) ? turnOf(duel) : null;
}

/** `guildId` is where it will be shown, which decides the nicknames. */
export async function viewMatch(
  tx: Transaction,
  match: MatchRecord,
  guildId: string | null,
): Promise<MatchView> {
  const { result } = match;
  const computer = match.kind === "solo" ? match.computer : null;
  const duel = match.kind === "solo" ? null : match;
  const format = FORMATS[match.format];
  const progress = progressOf(match);

  return {
    id: match.id,
    format: match.format,
    computer: computer && {
      level: computer.level,
      commitment: commitmentTo(computer),
      remembers: computer.memory !== "",
      revealed: result && { habit: habitOf(computer) },
    },
    story: result && storyOf(format, match.rounds),
    contestants: await Promise.all([
      contestant(tx, match.players[0], guildId),
      contestant(tx, match.players[1], guildId),
    ]),
    progress,
    recent: readRounds(match.rounds.slice(-RECENT_ROUNDS)),
    result,
    duel: duel && {
      stakes: duel.stakes,
      unrated: duel.unrated,
      ratings: duel.ratings,
      series: duel.series,
    },
    event: duel?.event ?? null,
    brisk: isBrisk(match),
    slow: duel && isSlow(duel) ? slowView(duel) : null,
    waiting:
      duel && !result
        ? {
            thrown: duel.pending?.side ?? null,
            until: isSlow(duel) ? turnEndsAt(duel) : deadlineOf(duel.wait),
            late: lateSide(duel),
          }
        : null,
  };
}
