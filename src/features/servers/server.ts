import { z } from "zod";
import { formatSchema, textOrNull } from "../../db/fields.ts";
import { serverInId } from "../../db/indexes.ts";
import { type Records, type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";

export const CLOCK_SECONDS = { min: 5, max: 600 };

const serverSchema = z.object({
  season: z.int(),
  /** Seconds. */
  clock: z.int(),
  /** For duels that name none. */
  format: formatSchema,
  /** Play is confined to this channel and its threads. */
  channel: textOrNull,
  pings: z.boolean(),
  /** A language's code, for public messages. Null follows the server's Discord locale. */
  language: textOrNull,
  /** Discord's, as of the last interaction. Null while it has only ever been the default. */
  locale: textOrNull,
  /** An IANA zone, in which times are typed and seasons end. */
  timezone: z.string(),
  /** Later features' own, by name: see `serverSection`. */
  sections: z.record(z.string(), z.unknown()),
});

export type Server = Readonly<z.infer<typeof serverSchema>>;

/** By server id. */
export const servers: Table<Server> = {
  name: "server",
  indexVersion: 2,
  servers: serverInId,
  schema: serverSchema,
  upgrades: [
    upgrade(z.looseObject({ tournament: textOrNull }), ({ tournament, ...old }) => ({
      ...old,
      tournaments: tournament === null ? [] : [tournament],
      locale: null,
      timezone: "UTC",
      seasons: "manual",
      results: null,
      championRole: null,
      hosts: null,
    })),
    // Version 3 drops `ratingOrderFrom`.
    upgrade(z.looseObject({}), (same) => same),
    upgrade(
      z.looseObject({}),
      ({ hosts, championRole, seasons, results, organisers, tournaments, ...own }) => ({
        ...own,
        sections: {
          roles: { v: 1, hosts, championRole },
          seasons: { v: 1, seasons, results },
          tournaments: { v: 1, organisers, events: tournaments },
        },
      }),
    ),
  ],
};

const DEFAULTS: Server = {
  season: 1,
  clock: 60,
  format: "game",
  channel: null,
  pings: true,
  language: null,
  locale: null,
  timezone: "UTC",
  sections: {},
};

/** The server whose settings and standings apply, if any does. */
export function homeOf({ guildId, installed }: Pick<Visit, "guildId" | "installed">) {
  return installed ? guildId : null;
}

/** The defaults, outside a server or in one that has changed nothing. */
export async function serverOf(tx: Records, guildId: string | null): Promise<Server> {
  return (guildId !== null && (await tx.get(servers, guildId))) || DEFAULTS;
}

export async function amendServer(tx: Transaction, guildId: string, changes: Partial<Server>) {
  tx.put(servers, guildId, { ...(await serverOf(tx, guildId)), ...changes });
}

/** Those of `userIds` whom a message in this server may notify. */
export async function pingableIn(tx: Transaction, guildId: string | null, userIds: string[]) {
  return (await serverOf(tx, guildId)).pings ? userIds : [];
}
