import { z } from "zod";
import { pairOf, tallySchema } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { LEVELS } from "../../game/opponents/levels.ts";
import { NO_RESULTS, type Tally } from "../../game/ratings/tally.ts";
import { MOVES } from "../../game/rules/move.ts";

const careerSchema = z.object({
  duels: tallySchema,
  solo: z.partialRecord(z.enum(LEVELS), tallySchema),
  titles: z.int(),
  /** Wins in a row, duels and solo matches alike. */
  streak: z.object({ current: z.int(), best: z.int() }),
  throws: z.record(z.enum(MOVES), z.int()),
  /** Match ids, newest first. */
  recent: z.array(z.string()),
});

export type Career = Readonly<z.infer<typeof careerSchema>>;

const NO_CAREER: Career = {
  duels: NO_RESULTS,
  solo: {},
  titles: 0,
  streak: { current: 0, best: 0 },
  throws: { rock: 0, paper: 0, scissors: 0 },
  recent: [],
};

/** By player key. Totals are counters, so they outlast the matches. */
export const careers: Table<Career> = {
  name: "career",
  schema: careerSchema,
  entries: (_, player) => [ownerEntry(player, "career", player)],
};

export async function careerOf(tx: Transaction, player: string): Promise<Career> {
  return (await tx.get(careers, player)) ?? NO_CAREER;
}

const rivalrySchema = z.object({
  players: pairOf(z.string()),
  /** The first player's results. */
  tally: tallySchema,
});

type Rivalry = Readonly<z.infer<typeof rivalrySchema>>;

export function tallyFor(player: string, { players, tally }: Rivalry): Tally {
  return players[0] === player ? tally : { win: tally.loss, loss: tally.win, draw: tally.draw };
}

export const rivalries: Table<Rivalry> = {
  name: "rivalry",
  schema: rivalrySchema,
  entries: ({ players }, id) => players.map((player) => ownerEntry(player, "rivalry", id)),
};
