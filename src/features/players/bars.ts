import { z } from "zod";
import type { Table } from "../../db/table.ts";
import { DAY } from "../../runtime/clock.ts";

// These are found by keyed hashes of user ids, so deleting one's data is no way round them.

/** By challenger and target: no new challenge before `until`. */
export const pauses: Table<{ readonly until: number }> = {
  name: "pause",
  schema: z.object({ until: z.number() }),
  deadline: ({ until }) => ({ at: until }),
};

/** By server and pair: when their last rated duels ended. */
export const ratedDuels: Table<{ readonly times: readonly number[] }> = {
  name: "rated",
  schema: z.object({ times: z.array(z.number()) }),
  deadline: ({ times }) => ({ at: Math.max(...times) + DAY }),
};

export interface Blocks {
  /** Refuses every challenge. */
  readonly everyone: boolean;
  readonly blocked: readonly string[];
}

/** By blocker. */
export const blocks: Table<Blocks> = {
  name: "blocks",
  schema: z.object({ everyone: z.boolean(), blocked: z.array(z.string()) }),
};

/** By server and member. */
export const bars: Table<{ readonly since: number }> = {
  name: "bar",
  schema: z.object({ since: z.number() }),
};
