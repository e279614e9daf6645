import { z } from "zod";
import { tallySchema } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { LEVELS, LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { shownRating } from "../../game/ratings/title.ts";
import { migrated, STANDING_UPGRADES } from "./upgrades.ts";

export const RANKINGS = ["duels", "solo"] as const;

export type Ranking = (typeof RANKINGS)[number];

/** One server's rankings for one season. */
export interface Ladder {
  readonly guildId: string;
  readonly season: number;
}

const standingSchema = z.object({
  guildId: z.string(),
  season: z.int(),
  player: z.string(),
  /** Null before the first rated duel. */
  duels: z
    .object({
      rating: z.object({ rating: z.number(), deviation: z.number(), volatility: z.number() }),
      tally: tallySchema,
      lastAt: z.number(),
    })
    .nullable(),
  soloWins: z.partialRecord(z.enum(LEVELS), z.int()),
  /** Hidden by choice, or barred. */
  hidden: z.boolean(),
  /** As it stood when the season ended, once it has. */
  barred: z.boolean(),
});

/** A player's row in both of a ladder's rankings. */
export type Standing = Readonly<z.infer<typeof standingSchema>>;

export const standingId = ({ guildId, season }: Ladder, player: string) =>
  `${guildId}:${season}:${player}`;

export const rankingIndex = ({ guildId, season }: Ladder, ranking: Ranking) =>
  `${ranking}:${guildId}:${season}`;

// An index sorts by one whole number, so each ordering is packed into one.
const ABOVE_ZERO = 1e6;
const MOST_WINS = 2 ** 17 - 1;

/** Higher is better. Null where the player is not listed. */
export function meritIn(ranking: Ranking, { duels, soloWins, hidden }: Standing): number | null {
  if (hidden) return null;
  if (ranking === "duels") return duels && Math.max(0, shownRating(duels) + ABOVE_ZERO);
  const wins = LEVELS_BY_MERIT.map((level) => Math.min(soloWins[level] ?? 0, MOST_WINS));
  return wins.reduce((merit, each) => merit * (MOST_WINS + 1) + each, 0) || null;
}

export const standings: Table<Standing> = {
  name: "standing",
  schema: standingSchema,
  upgrades: STANDING_UPGRADES,
  async migrate(tx, standing, id, stored) {
    tx.put(standings, id, await migrated(tx, standing, stored));
  },
  indexVersion: 3,
  servers: ({ guildId }) => [guildId],
  entries: (standing, id) => [
    ownerEntry(standing.player, "standing", id),
    ...RANKINGS.flatMap((ranking) => {
      const score = meritIn(ranking, standing);
      return score === null
        ? []
        : [{ index: rankingIndex(standing, ranking), member: standing.player, score }];
    }),
  ],
};
