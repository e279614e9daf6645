import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { serverSection } from "../servers/section.ts";

export const SEASON_LENGTHS = ["manual", "weekly", "monthly", "quarterly"] as const;

export type SeasonLength = (typeof SEASON_LENGTHS)[number];

const schema = z.object({
  seasons: z.enum(SEASON_LENGTHS),
  /** The channel for podiums. */
  results: textOrNull,
});

/** How a server's managers want its seasons. */
export const chosenSeasons = serverSection<z.infer<typeof schema>>(
  { name: "seasons", schema },
  { seasons: "manual", results: null },
);
