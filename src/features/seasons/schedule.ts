import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import { counts, type Result } from "../../game/match/match.ts";
import type { DuelRecord } from "../matches/match.ts";
import { homeOf, type Server, serverOf } from "../servers/server.ts";

const scheduleSchema = z.object({
  /** Null while seasons are ended by hand. */
  endsAt: z.number().nullable(),
  /** The channel of the last rated duel. Until there is one, where a manager saw to the seasons. */
  lastChannel: textOrNull,
});

export type Schedule = Readonly<z.infer<typeof scheduleSchema>>;

/** By server id: when and where its season will end. */
export const schedules: Table<Schedule> = {
  name: "season",
  schema: scheduleSchema,
  deadline: ({ endsAt }) => (endsAt === null ? null : { at: endsAt }),
};

const UNSCHEDULED: Schedule = { endsAt: null, lastChannel: null };

export async function scheduleOf(tx: Transaction, guildId: string): Promise<Schedule> {
  return (await tx.get(schedules, guildId)) ?? UNSCHEDULED;
}

/** Writes only a change, since every rated duel comes by here. */
export async function amendSchedule<Field extends keyof Schedule>(
  tx: Transaction,
  guildId: string,
  field: Field,
  value: Schedule[Field],
): Promise<void> {
  const schedule = await scheduleOf(tx, guildId);
  if (schedule[field] !== value) tx.put(schedules, guildId, { ...schedule, [field]: value });
}

/** When the next week, month or quarter begins. Where a clock change skips midnight, the day begins later. */
export function nextEnd(
  { seasons, timezone }: Pick<Server, "seasons" | "timezone">,
  now: number,
): number | null {
  if (seasons === "manual") return null;
  const today = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(timezone)
    .toPlainDate();
  const firstDay = {
    weekly: today.add({ days: 8 - today.dayOfWeek }),
    monthly: today.with({ day: 1 }).add({ months: 1 }),
    quarterly: today.with({ day: 1 }).add({ months: 3 - ((today.month - 1) % 3) }),
  }[seasons];
  return firstDay.toZonedDateTime(timezone).epochMilliseconds;
}

/** Follows the length of seasons and the zone. An end that is already due stands. */
export async function reschedule(tx: Transaction, guildId: string): Promise<void> {
  const { endsAt } = await scheduleOf(tx, guildId);
  if (endsAt !== null && endsAt <= tx.now) return;
  await amendSchedule(tx, guildId, "endsAt", nextEnd(await serverOf(tx, guildId), tx.now));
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
  await amendSchedule(tx, guildId, "lastChannel", channelId);
}

/** For a season of solo matches alone, or one whose duels release 1.0 saw. */
export async function noteManagersChannel({ tx, interaction }: Context, guildId: string) {
  const { lastChannel } = await scheduleOf(tx, guildId);
  await amendSchedule(tx, guildId, "lastChannel", lastChannel ?? interaction.channelId);
}

/** Where a podium may go, best first. */
export async function podiumChannels(tx: Transaction, guildId: string): Promise<string[]> {
  const { results, channel } = await serverOf(tx, guildId);
  const { lastChannel } = await scheduleOf(tx, guildId);
  return [...new Set([results, channel, lastChannel])].filter((id) => id !== null);
}
