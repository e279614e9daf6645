import { z } from "zod";
import type { Core } from "../core/core.ts";
import { type PlayerStats, type StandingsRow, standingsOf, statsOf } from "../core/features.ts";
import type { Decision } from "../db/database.ts";
import { SetupError } from "../runtime/setup-error.ts";

export interface StandingsOptions {
  /** From 1 to 100, and 10 unless given. */
  readonly limit?: number;
  /** How many rows to skip. */
  readonly offset?: number;
  /** The current one, unless given. */
  readonly season?: number;
}

/** What any member of a server could see. */
export interface Reads {
  /** Null for someone who has never played, or has deleted their data. `guildId` is null outside a server. */
  stats(userId: string, guildId: string | null): Promise<PlayerStats | null>;
  /** The table of duels, best first, without those who are hidden or barred. */
  standings(guildId: string, options?: StandingsOptions): Promise<StandingsRow[]>;
}

const idOf = (whose: string) => {
  const error = `expected ${whose} id, as text`;
  return z.string({ error }).regex(/^\d{17,20}$/, error);
};

const statsSchema = z.object({ userId: idOf("a user's"), guildId: idOf("a server's").nullable() });

const standingsSchema = z.object({
  guildId: idOf("a server's"),
  options: z.strictObject({
    limit: z.int().min(1).max(100).default(10),
    offset: z.int32().min(0).default(0),
    season: z.int().min(1).optional(),
  }),
});

export function readsOf({ db, parts }: Pick<Core, "db" | "parts">, isClosed: () => boolean): Reads {
  const inFlight = new Set<Promise<unknown>>();
  parts.add(() => Promise.allSettled(inFlight));

  function checked<Given>(method: keyof Reads, schema: z.ZodType<Given>, given: object): Given {
    if (isClosed()) throw new SetupError(`${method} was called after close().`);
    const { data, error } = schema.safeParse(given);
    if (!error) return data;
    throw new SetupError(`${method} cannot use its arguments.\n${z.prettifyError(error)}`);
  }

  async function read<Figures>(reading: Decision<Figures>): Promise<Figures> {
    const pending = db.transact(reading);
    inFlight.add(pending);
    // A copy, since records are shared and frozen.
    return structuredClone(await pending.finally(() => inFlight.delete(pending)));
  }

  return {
    async stats(userId, guildId) {
      checked("stats", statsSchema, { userId, guildId });
      return read((tx) => statsOf(tx, userId, guildId));
    },
    async standings(guildId, given = {}) {
      const { options } = checked("standings", standingsSchema, { guildId, options: given });
      return read((tx) => standingsOf(tx, guildId, options));
    },
  };
}
