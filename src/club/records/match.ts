import { z } from "zod";
import { ENDINGS, type Match } from "../../match/match.ts";
import { ROUNDS_PATTERN } from "../../match/rounds.ts";
import { LEVELS } from "../../opponents/levels.ts";
import { FORMAT_NAMES } from "../../rules/format.ts";
import { MOVES, type Pair } from "../../rules/move.ts";
import { MAX_ROUNDS } from "../../rules/progress.ts";
import { DAY } from "../clock.ts";
import { deadlineEntry, KEPT_FOR } from "../deadline.ts";
import type { Table } from "../table.ts";
import { type Shown, shownFields } from "./board.ts";

export interface MatchRecord extends Match, Shown {
  /** Player keys; null is the computer. */
  readonly players: Pair<string | null>;
  /** The server where it began. */
  readonly guildId: string | null;
  readonly private: boolean;
  /** Each side's newest throwing interaction, so that a replayed one is not a new throw. */
  readonly interactions: Pair<string>;
}

const side = z.literal([0, 1]);
const player = z.string().nullable();
const snowflake = z.string().regex(/^\d+$/);

export const matches: Table<MatchRecord> = {
  name: "match",
  schema: z.object({
    id: z.string(),
    format: z.enum(FORMAT_NAMES),
    computer: z.object({ level: z.enum(LEVELS), version: z.int(), seed: z.string() }).nullable(),
    rounds: z.string().max(MAX_ROUNDS).regex(ROUNDS_PATTERN),
    pending: z.object({ side, move: z.enum(MOVES) }).nullable(),
    activeAt: z.number(),
    result: z
      .object({ ending: z.enum(ENDINGS), winner: side.nullable(), at: z.number() })
      .nullable(),
    players: z.tuple([player, player]),
    guildId: z.string().nullable(),
    private: z.boolean(),
    interactions: z.tuple([snowflake, snowflake]),
    ...shownFields,
  }),
  entries: (match, id) => [deadlineEntry({ table: "match", id }, matchDeadline(match))],
};

export function matchDeadline(match: MatchRecord): number {
  if (match.result) return match.result.at + KEPT_FOR;
  // Rounded up to a day, so that a click seldom has to touch the index.
  return Math.ceil(match.activeAt / DAY) * DAY + KEPT_FOR;
}
