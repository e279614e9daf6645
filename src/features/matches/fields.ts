import { z } from "zod";
import { FORMAT_NAMES } from "../../game/rules/format.ts";

export const side = z.literal([0, 1]);
export const format = z.enum(FORMAT_NAMES);
export const text = z.string().nullable();
export const tally = z.object({ win: z.int(), loss: z.int(), draw: z.int() });

export const pairOf = <T extends z.ZodType>(each: T) => z.tuple([each, each]).readonly();

/** Why a duel will not move anyone's rating; null if it will. */
export const unrated = z
  .enum(["asked", "short", "no-server", "new-account", "pair-limit"])
  .nullable();

export type Unrated = NonNullable<z.infer<typeof unrated>>;
