import { z } from "zod";
import { pairOf } from "../../db/fields.ts";
import { REST_MINUTES } from "../../game/arena/scoring.ts";
import { SECOND } from "../../runtime/clock.ts";
import { fixtures } from "../tournaments/fixtures.ts";

const scoringSchema = z.object({
  /** Where each stood as it began, and then as it ended. A place is null before a first duel. */
  standings: pairOf(z.object({ points: z.int(), place: z.int().nullable(), streak: z.int() })),
  /** Null until it has counted in the table. */
  gained: pairOf(z.int()).nullable(),
});

export type Scoring = z.infer<typeof scoringSchema>;

export const arenaDuels = fixtures({
  kind: "arena",
  pace: "brisk",
  private: true,
  longestClock: 20 * SECOND,
  schema: scoringSchema,
  askResign: (t) => t.arena.askResign({ minutes: REST_MINUTES }),
});
