import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";

/** The most roles that a Discord server can have. */
const MOST_ROLES = 250;

const prizeSchema = z.object({
  guildId: z.string(),
  roleId: z.string(),
  /** The one player who should have the role. Stored, since listing members needs a privileged intent. */
  holder: textOrNull,
  wonAt: z.number(),
  /** Players whom Discord has yet to give it to, or take it from. */
  pending: z.array(z.string()).readonly(),
  /** Why that last failed. */
  fault: z.enum(["role-gone", "forbidden", "two-factor", "unfit"]).nullable(),
});

/** A role that has been won. */
export type Prize = Readonly<z.infer<typeof prizeSchema>>;

export const prizeId = ({ guildId, roleId }: Pick<Prize, "guildId" | "roleId">) =>
  `${guildId}:${roleId}`;

const prizesIndex = (guildId: string) => `prizes:${guildId}`;

/** Everyone who has the role from the bot, or may have. */
export const playersOf = ({ holder, pending }: Prize) => [
  ...new Set(holder === null ? pending : [...pending, holder]),
];

/** By `prizeId`. */
export const prizes: Table<Prize> = {
  name: "prize",
  schema: prizeSchema,
  indexVersion: 2,
  servers: ({ guildId }) => [guildId],
  entries: (prize, id) => [
    { index: prizesIndex(prize.guildId), member: id, score: prize.wonAt },
    ...playersOf(prize).map((player) => ownerEntry(player, "prize", id)),
  ],
};

export async function prizesIn(tx: Transaction, guildId: string): Promise<Prize[]> {
  const entries = await tx.range(prizesIndex(guildId), { limit: MOST_ROLES });
  const found = await Promise.all(entries.map(({ member }) => tx.getIfSound(prizes, member)));
  return found.filter((prize) => prize !== undefined);
}
