import { z } from "zod";
import { type Records, upgrade } from "../../db/table.ts";
import { NEWCOMER, type Rating } from "../../game/ratings/rating.ts";
import type { Tally } from "../../game/ratings/tally.ts";
import { players } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { serverOf } from "../servers/server.ts";

/** The fields that are migrated, and those that say whose they are. */
interface Row {
  readonly guildId: string;
  readonly season: number;
  readonly player: string;
  readonly barred: boolean;
  readonly duels: { readonly rating: Rating; readonly tally: Tally } | null;
}

export const STANDING_UPGRADES = [
  upgrade(z.looseObject({}), (old) => ({ ...old, barred: null })),
  // Version 3 drops `rivals`, `early` and `activity`.
  upgrade(z.looseObject({ barred: z.boolean().nullable() }), (old) => ({
    ...old,
    barred: old.barred ?? false,
  })),
];

/** Version 1 did not say why a row was hidden, and version 2 carried that over as null. */
const unexplained = z.object({ hidden: z.literal(true), barred: z.null().optional() });

/** What one newcomer takes from another. */
const FIRST_WIN = 17;

/** Until version 3 a deviation began at 350, which made ratings that nobody could now reach. */
async function restated(tx: Records, { duels, guildId, season }: Row) {
  if (!duels || duels.rating.deviation <= NEWCOMER.deviation) return null;
  if (season < (await serverOf(tx, guildId)).season) return null;
  const rating = NEWCOMER.rating + FIRST_WIN * (duels.tally.win - duels.tally.loss);
  return { ...NEWCOMER, rating };
}

export async function migrated<T extends Row>(tx: Records, standing: T, stored: unknown) {
  const link = unexplained.safeParse(stored).success && (await tx.get(players, standing.player));
  const barred = link ? await isBarred(tx, standing.guildId, link.userId) : standing.barred;
  const rating = await restated(tx, standing);
  return { ...standing, barred, ...(rating && { duels: { ...standing.duels, rating } }) };
}
