import { z } from "zod";
import { FORMAT_NAMES } from "../game/rules/format.ts";

// Parts of schemas that several tables share.

export const sideSchema = z.literal([0, 1]);
export const formatSchema = z.enum(FORMAT_NAMES);
export const textOrNull = z.string().nullable();
export const tallySchema = z.object({ win: z.int(), loss: z.int(), draw: z.int() });

export const pairOf = <T extends z.ZodType>(each: T) => z.tuple([each, each]).readonly();
