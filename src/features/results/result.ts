import { z } from "zod";
import { ENDINGS } from "../../game/match/match.ts";

/** A match or a group that has finished. Ids are Discord's. */
export interface GameResult {
  /** The same each time that this result is reported. */
  readonly id: string;
  /** `solo` is against the computer, `pairing` is in a knockout, and `arena` in an arena. */
  readonly kind: "solo" | "duel" | "pairing" | "arena" | "group";
  /** Null outside a server. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** A group's are in order from first to last, if it was settled. Null is someone who has deleted their data. */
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
    | "interrupted";
  /** Such as `6-4 3-6 7-5`, with the first player's figures first. Null for a group. */
  readonly score: string | null;
  /** As their author typed them. */
  readonly stakes: string | null;
  /** Whether it moved ratings. */
  readonly rated: boolean;
}

/** Called at least once for each result, and again for as long as it throws or rejects. */
export type OnResult = (result: GameResult) => unknown;

const text = z.string().nullable();

export const resultSchema = z.object({
  id: z.string(),
  kind: z.enum(["solo", "duel", "pairing", "arena", "group"]),
  guildId: text,
  channelId: z.string(),
  players: z.array(text).readonly(),
  winner: text,
  ending: z.enum(ENDINGS),
  score: text,
  stakes: text,
  rated: z.boolean(),
}) satisfies z.ZodType<GameResult>;
