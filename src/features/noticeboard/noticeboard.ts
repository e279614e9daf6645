import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { serverInId } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { DAY, HOUR, MINUTE } from "../../runtime/clock.ts";
import { serverSection } from "../servers/section.ts";

/** From the end of one refresh to the start of the next. */
const REST = MINUTE;

/** The wait after each failure in a row. After the last, it takes a setup. */
const RETRIES = [MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY];

const placeSchema = z.object({ channelId: textOrNull });

/** Apart from the rest, so that a server with no noticeboard reads nothing to find that out. */
export const places = serverSection<z.infer<typeof placeSchema>>(
  { name: "noticeboard", schema: placeSchema },
  { channelId: null },
);

/** Null in a server that has none. */
export async function noticeboardChannel(tx: Transaction, guildId: string | null) {
  return (await places.of(tx, guildId)).channelId;
}

const noticeboardSchema = z.object({
  guildId: z.string(),
  /** New each time that one is put up. */
  id: z.string(),
  /** Null until it is posted. */
  messageId: textOrNull,
  /** A hash of the message. Null where that is not known. */
  shows: textOrNull,
  /** Something that it may show has changed since its last refresh began. */
  stale: z.boolean(),
  /** Null while a refresh is owed, so that there is never a second. */
  refreshedAt: z.number().nullable(),
  /** When time alone may have made it untrue. */
  goodUntil: z.number(),
  /** Refreshes in a row that Discord has not taken. */
  failures: z.int(),
  /** The last of them was refused, and not merely lost. */
  refused: z.boolean(),
});

export type Noticeboard = Readonly<z.infer<typeof noticeboardSchema>>;

/** For one whose message may say anything. */
export const IN_DOUBT = { shows: null, stale: true, failures: 0, refused: false };

export const isStuck = ({ refused, failures }: Noticeboard) => refused || failures > RETRIES.length;

/** By server id. */
export const noticeboards: Table<Noticeboard> = {
  name: "noticeboard",
  schema: noticeboardSchema,
  servers: serverInId,
  deadline({ stale, refreshedAt, goodUntil, failures }) {
    const wait = failures > 0 ? RETRIES[failures - 1] : REST;
    if (refreshedAt === null || wait === undefined) return null;
    return { at: Math.max(refreshedAt + wait, stale ? 0 : goodUntil) };
  },
};
