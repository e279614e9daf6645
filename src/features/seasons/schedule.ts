import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { serverInId } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import { counts, type Result } from "../../game/match/match.ts";
import { zoned } from "../calendar/local-time.ts";
import { temporal } from "../calendar/temporal.ts";
import type { DuelRecord } from "../matches/match.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { chosenSeasons, type SeasonLength } from "./chosen.ts";

const scheduleSchema = z.object({
  /** Null while seasons are ended by hand, or the server has removed the bot. */
  endsAt: z.number().nullable(),
  /** The zone in which `endsAt` is a midnight. Null with it. */
  zone: textOrNull,
  /** The latest date that its seasons have seen, in any zone. No midnight up to it ends another. */
  reached: z.iso.date().nullable(),
  /** The channel of the last rated duel. Until there is one, where a manager saw to the seasons. */
  lastChannel: textOrNull,
});

export type Schedule = Readonly<z.infer<typeof scheduleSchema>>;

/** By server id: when and where its season will end. */
export const schedules: Table<Schedule> = {
  name: "season",
  indexVersion: 2,
  servers: serverInId,
  schema: scheduleSchema,
  upgrades: [upgrade(z.looseObject({}), (old) => ({ ...old, zone: null, reached: null }))],
  async migrate(tx, schedule, guildId) {
    if (schedule.endsAt === null) return;
    tx.put(schedules, guildId, { ...schedule, zone: (await serverOf(tx, guildId)).timezone });
  },
  deadline: ({ endsAt }) => (endsAt === null ? null : { at: endsAt }),
};

const UNSCHEDULED: Schedule = { endsAt: null, zone: null, reached: null, lastChannel: null };

export async function scheduleOf(tx: Transaction, guildId: string): Promise<Schedule> {
  return (await tx.get(schedules, guildId)) ?? UNSCHEDULED;
}

/** Writes only a change, since every rated duel comes by here. */
async function amendSchedule(tx: Transaction, guildId: string, changes: Partial<Schedule>) {
  const schedule = await scheduleOf(tx, guildId);
  const amended = { ...schedule, ...changes };
  if (!isDeepStrictEqual(amended, schedule)) tx.put(schedules, guildId, amended);
}

/**
 * The first week, month or quarter to begin after the date that was reached in the zone so far. So a
 * change of zone neither repeats an end nor skips one, and one long downtime ends one season.
 * Where a clock change skips midnight, the day begins later.
 */
export function nextEnd(
  { seasons, timezone }: { readonly seasons: SeasonLength; readonly timezone: string },
  now: number,
  { zone, reached }: Pick<Schedule, "zone" | "reached"> = UNSCHEDULED,
): Omit<Schedule, "lastChannel"> {
  const today = zoned(now, zone ?? timezone).toPlainDate();
  const day = reached && reached > today.toString() ? temporal().PlainDate.from(reached) : today;
  if (seasons === "manual") return { endsAt: null, zone: null, reached };
  const firstDay = {
    weekly: day.add({ days: 8 - day.dayOfWeek }),
    monthly: day.with({ day: 1 }).add({ months: 1 }),
    quarterly: day.with({ day: 1 }).add({ months: 3 - ((day.month - 1) % 3) }),
  }[seasons];
  const endsAt = firstDay.toZonedDateTime(timezone).epochMilliseconds;
  return { endsAt, zone: timezone, reached: day.toString() };
}

export async function scheduleNextEnd(tx: Transaction, guildId: string): Promise<void> {
  const { seasons } = await chosenSeasons.of(tx, guildId);
  const [{ timezone }, schedule] = [await serverOf(tx, guildId), await scheduleOf(tx, guildId)];
  await amendSchedule(tx, guildId, nextEnd({ seasons, timezone }, tx.now, schedule));
}

/** Follows the length of seasons and the zone. An end that is already due stands. */
export async function reschedule(tx: Transaction, guildId: string): Promise<void> {
  const { endsAt } = await scheduleOf(tx, guildId);
  if (endsAt === null || endsAt > tx.now) await scheduleNextEnd(tx, guildId);
}

/** The season stays as it is, until `reschedule` gives it an end again. */
export function suspendSeasons(tx: Transaction, guildId: string): Promise<void> {
  return amendSchedule(tx, guildId, { endsAt: null, zone: null });
}

/** Notes where a duel that has ended was played, if it was rated. */
export async function noteDuelsChannel(
  tx: Transaction,
  match: DuelRecord,
  result: Result,
  channelId: string,
) {
  const guildId = homeOf(match.venue);
  if (guildId === null || match.unrated || !counts(result)) return;
  await amendSchedule(tx, guildId, { lastChannel: channelId });
}

/** For a season in which no duel has left a channel. */
export async function noteManagersChannel({ tx, interaction }: Context, guildId: string) {
  const { lastChannel } = await scheduleOf(tx, guildId);
  await amendSchedule(tx, guildId, { lastChannel: lastChannel ?? interaction.channelId });
}

/** Where a podium may go, best first. */
export async function podiumChannels(tx: Transaction, guildId: string): Promise<string[]> {
  const { results } = await chosenSeasons.of(tx, guildId);
  const { channel } = await serverOf(tx, guildId);
  const { lastChannel } = await scheduleOf(tx, guildId);
  return [...new Set([results, channel, lastChannel])].filter((id) => id !== null);
}
