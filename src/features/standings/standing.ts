import { z } from "zod";
import { tallySchema } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import { LEVELS, LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { provenRating } from "../../game/ratings/rating.ts";
import { played } from "../../game/ratings/tally.ts";
import { DAY } from "../../runtime/clock.ts";

export const RANKINGS = ["duels", "solo"] as const;

/** `proven` is the order of duels in the seasons that ended under release 1.0. */
const ORDERS = [...RANKINGS, "proven"] as const;

export type Ranking = (typeof RANKINGS)[number];
export type Order = (typeof ORDERS)[number];

/** Rated duels. */
export const PLACED_AFTER = 3;

/** Different ones, in the season's rated duels. */
export const RIVALS_FOR_A_TITLE = 3;

/** One server's rankings for one season. */
export interface Ladder {
  readonly guildId: string;
  readonly season: number;
}

export const IDLE_AFTER = 30 * DAY;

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
      /** `archived` is a player who was active when the season ended, and so stays. */
      activity: z.enum(["active", "idle", "archived"]),
    })
    .nullable(),
  /** Keyed hashes, which match those of no other row, and are dropped once a title needs no more. */
  rivals: z.union([z.array(z.string()), z.literal("enough")]),
  soloWins: z.partialRecord(z.enum(LEVELS), z.int()),
  /** Hidden by choice, or barred. */
  hidden: z.boolean(),
  /** As it stood when the season ended, once it has. Null where version 1 did not say. */
  barred: z.boolean().nullable(),
  /** Written by release 1.0, so its season may have ended in the `proven` order. */
  early: z.boolean(),
});

/** A player's row in both of a ladder's rankings. */
export type Standing = Readonly<z.infer<typeof standingSchema>>;

export const standingId = ({ guildId, season }: Ladder, player: string) =>
  `${guildId}:${season}:${player}`;

export const rankingIndex = ({ guildId, season }: Ladder, order: Order) =>
  `${order}:${guildId}:${season}`;

export const isPlaced = ({ duels }: Standing) =>
  duels !== null && played(duels.tally) >= PLACED_AFTER;

/** Counted only as far as a title needs. */
export const rivalsMet = ({ rivals }: Standing) =>
  rivals === "enough" ? RIVALS_FOR_A_TITLE : rivals.length;

// An index sorts by one whole number, so each ordering is packed into one.
const ABOVE_ZERO = 1e6;
const TIER = 1e9;
const MOST_WINS = 2 ** 17 - 1;

/** Higher is better. Null where the player is not listed. */
export function meritIn(order: Order, standing: Standing): number | null {
  const { duels, soloWins, hidden, early } = standing;
  if (hidden) return null;
  if (order === "solo") {
    const wins = LEVELS_BY_MERIT.map((level) => Math.min(soloWins[level] ?? 0, MOST_WINS));
    return wins.reduce((merit, each) => merit * (MOST_WINS + 1) + each, 0) || null;
  }
  if (!duels || (order === "proven" && !early)) return null;
  const active = duels.activity === "idle" ? 0 : 1;
  const [tier, figure] =
    order === "proven"
      ? [active, 100 * provenRating(duels.rating)]
      : [isPlaced(standing) ? 1 + active : 0, duels.rating.rating];
  return tier * TIER + Math.max(0, Math.round(figure) + ABOVE_ZERO);
}

export const standings: Table<Standing> = {
  name: "standing",
  schema: standingSchema,
  upgrades: [
    upgrade(z.looseObject({ hidden: z.boolean() }), (old) => ({
      ...old,
      barred: old.hidden ? null : false,
      early: true,
      rivals: [],
    })),
  ],
  indexVersion: 2,
  entries: (standing, id) => [
    ownerEntry(standing.player, "standing", id),
    ...ORDERS.flatMap((order) => {
      const score = meritIn(order, standing);
      return score === null
        ? []
        : [{ index: rankingIndex(standing, order), member: standing.player, score }];
    }),
  ],
  deadline: ({ duels }) =>
    duels?.activity === "active" ? { at: duels.lastAt + IDLE_AFTER } : null,
};
