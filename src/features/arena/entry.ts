import { z } from "zod";
import { KEPT_FOR } from "../../db/deadline.ts";
import { sideSchema, textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { LOOKS_FOR } from "../../game/arena/pairing.ts";
import { meritOf } from "../../game/arena/scoring.ts";

const entrySchema = z.object({
  id: z.string(),
  arena: z.string(),
  guildId: z.string(),
  player: z.string(),
  joinedAt: z.number(),
  card: z.object({
    points: z.int(),
    duels: z.int(),
    wins: z.int(),
    streak: z.int(),
    longest: z.int(),
    scoredAt: z.number(),
    giftsFrom: z.array(z.string()).readonly(),
  }),
  /** Of their latest duels, oldest first. */
  rivals: z.array(z.string()).readonly(),
  /** Null unless they are looking for a rival. After a forfeit it is still to come. */
  since: z.number().nullable(),
  restsUntil: z.number(),
  /** The duel that they are playing. */
  duel: textOrNull,
  /** Set while a private message offers them Play next: their last board, or else the one that waited. */
  idle: z
    .object({
      since: z.number(),
      board: z.object({ duel: z.string(), side: sideSchema }).nullable(),
    })
    .nullable(),
  /** Out of the table, by a bar. */
  out: z.boolean(),
  /** Its message is the one that waits for a rival. */
  ...shownFields,
});

export type Entry = Readonly<z.infer<typeof entrySchema>>;

export const entryId = (arena: string, player: string) => `${arena}:${player}`;

/**
 * When the matchmaker has something to do for a seeker. Their board is the message that waits, so until
 * Discord has said that it is there, that is only to give up.
 */
export function dueAt({ since, copies }: Entry): number | null {
  if (since === null) return null;
  return copies.some(({ messageId }) => messageId !== null) ? since : since + LOOKS_FOR;
}

/** An arena's players, by their merit, their longest streak, when they are due a rival, and since when they are in, or idle. */
const INDEXES = ["merit", "streak", "looking", "playing", "idle"] as const;

type Index = (typeof INDEXES)[number];

export const indexOf = (arena: string, by: Index) => `arena-${by}:${arena}`;

export const arenaEntries: Table<Entry> = {
  name: "entry",
  schema: entrySchema,
  upgrades: [
    upgrade(z.looseObject({ lastRival: textOrNull }), ({ lastRival, ...entry }) => ({
      ...entry,
      rivals: lastRival ? [lastRival] : [],
      idle: null,
    })),
  ],
  indexVersion: 2,
  servers: ({ guildId }) => [guildId],
  entries(entry, id) {
    const { arena, player, joinedAt, card, rivals, duel, idle, out } = entry;
    const scores = {
      merit: meritOf(card),
      streak: card.longest || null,
      looking: dueAt(entry),
      playing: duel ? joinedAt : null,
      idle: idle?.since ?? null,
    };
    const listed = INDEXES.flatMap((by) => {
      const score = scores[by];
      return out || score === null ? [] : { index: indexOf(arena, by), member: player, score };
    });
    const named = new Set([player, ...rivals, ...card.giftsFrom]);
    return [...[...named].map((each) => ownerEntry(each, "entry", id)), ...listed];
  },
  deadline: ({ joinedAt }) => ({ at: joinedAt + KEPT_FOR }),
};

export const countOf = (tx: Transaction, arena: string, by: Index) =>
  tx.countAbove(indexOf(arena, by), -1);

/** The first entries in one of an arena's indexes: the best, or those who have been there longest. */
export async function firstIn(
  tx: Transaction,
  arena: string,
  by: Index,
  limit: number,
  max?: number,
) {
  const descending = by === "merit" || by === "streak";
  const listed = await tx.range(indexOf(arena, by), { limit, max, descending });
  const found = await Promise.all(
    listed.map(({ member }) => tx.getIfSound(arenaEntries, entryId(arena, member))),
  );
  return found.filter((entry): entry is Entry => entry !== undefined && !entry.out);
}

/** `changed` are entries before and after this transaction, which the index does not show yet. */
export async function standingOf(
  tx: Transaction,
  { arena, card }: Entry,
  changed: readonly (readonly [Entry, Entry])[] = [],
) {
  const merit = meritOf(card);
  const isAbove = (other: Entry) => Number(!other.out && meritOf(other.card) > merit);
  const passed = changed.reduce(
    (sum, [before, after]) => sum + isAbove(after) - isAbove(before),
    0,
  );
  const place =
    card.duels === 0 ? null : 1 + passed + (await tx.countAbove(indexOf(arena, "merit"), merit));
  return { points: card.points, place, streak: card.streak };
}
