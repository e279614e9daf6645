import { z } from "zod";
import { ENDINGS } from "../../game/match/match.ts";

/** A match or a group that has finished, or a challenge of `play` that came to nothing. Ids are Discord's. */
export interface GameResult<Data = unknown> {
  /** The same each time that this result is reported. */
  readonly id: string;
  /** `solo` is against the computer, `pairing` is in a knockout, and `arena` in an arena. */
  readonly kind: "solo" | "duel" | "pairing" | "fixture" | "arena" | "group";
  /** Null outside a server. */
  readonly guildId: string | null;
  readonly channelId: string;
  /**
   * A group's are in order from first to last, if it was settled. A challenge has its challenger, and then
   * everyone whom `onAccept` was asked about. Null is someone who has deleted their data.
   */
  readonly players: readonly (string | null)[];
  /** Null for a draw, a win by the computer, or no result. */
  readonly winner: string | null;
  readonly ending:
    | "played"
    | "resigned"
    | "time"
    | "abandoned"
    | "lapsed"
    | "voided"
    | "interrupted"
    | "lot"
    | "declined"
    | "withdrawn";
  /** Such as `6-4 3-6 7-5`, with the first player's figures first. Null for a group or a challenge. */
  readonly score: string | null;
  /** As their author typed them. */
  readonly stakes: string | null;
  /** Whether it moved ratings. */
  readonly rated: boolean;
  /** What `play` was given. */
  readonly data?: Data;
}

/** Called at least once for each result, and again for as long as it throws or rejects. */
export type OnResult<Data = unknown> = (result: GameResult<Data>) => unknown;

const text = z.string().nullable();

export const resultSchema = z.object({
  id: z.string(),
  kind: z.enum(["solo", "duel", "pairing", "fixture", "arena", "group"]),
  guildId: text,
  channelId: z.string(),
  players: z.array(text).readonly(),
  winner: text,
  ending: z.enum([...ENDINGS, "declined", "withdrawn"]),
  score: text,
  stakes: text,
  rated: z.boolean(),
  data: z.unknown().optional(),
}) satisfies z.ZodType<GameResult>;
