import { z } from "zod";
import { tallySchema } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import { type Records, type Table, upgrade } from "../../db/table.ts";
import { LEVELS, LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { NEWCOMER } from "../../game/ratings/rating.ts";
import { shownRating } from "../../game/ratings/title.ts";
import { serverOf } from "../servers/server.ts";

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
  /** As it stood when the season ended, once it has. Null where version 1 did not say. */
  barred: z.boolean().nullable(),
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

/** What one newcomer takes from another. */
const FIRST_WIN = 17;

/** Until version 3 a deviation began at 350, which made ratings that nobody could now reach. */
async function restate(tx: Records, standing: Standing, id: string): Promise<void> {
  const { duels, guildId, season } = standing;
  if (!duels || duels.rating.deviation <= NEWCOMER.deviation) return;
  if (season < (await serverOf(tx, guildId)).season) return;
  const rating = NEWCOMER.rating + FIRST_WIN * (duels.tally.win - duels.tally.loss);
  tx.put(standings, id, { ...standing, duels: { ...duels, rating: { ...NEWCOMER, rating } } });
}

export const standings: Table<Standing> = {
  name: "standing",
  schema: standingSchema,
  upgrades: [
    upgrade(z.looseObject({ hidden: z.boolean() }), (old) => ({
      ...old,
      barred: old.hidden ? null : false,
    })),
    // Version 3 drops `rivals`, `early` and `activity`.
    upgrade(z.looseObject({}), (same) => same),
  ],
  migrate: restate,
  indexVersion: 3,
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
