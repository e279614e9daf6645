import { z } from "zod";
import { type Deadline, KEPT_FOR } from "../../db/deadline.ts";
import { formatSchema, textOrNull } from "../../db/fields.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { DAY } from "../../runtime/clock.ts";

export const NAME_LENGTH = 60;
export const STARTS_MINUTES = { min: 1, max: 7 * 24 * 60 };

/** Tournaments and series in one server: so many for its managers and hosts, and as many for its members. */
export const MOST_EVENTS = 5;

/** A lobby that nobody starts must not keep its server from opening another. */
export const LOBBY_LASTS = DAY;

/** What every tournament stores. Each style has its own table, whose records extend this. */
export const tournamentSchema = z.object({
  id: z.string(),
  style: z.string(),
  guildId: z.string(),
  /** Where its message is. It is played there, unless it has a thread. */
  channelId: z.string(),
  threadId: textOrNull,
  /** The server's Discord locale, for messages that answer no interaction. */
  locale: z.string(),
  name: textOrNull,
  format: formatSchema,
  /** A player key. */
  organiser: z.string(),
  /** Whether a manager or a host opened it. */
  official: z.boolean(),
  /** Player keys, in order of joining. Once it has begun, the style does as it likes with them. */
  entrants: z.array(z.string()).readonly(),
  openedAt: z.number(),
  startsAt: z.number().nullable(),
  /** Whether `startsAt` was given as a time of day, which may be far off. */
  scheduled: z.boolean(),
  /** The zone in which that time was read, unless a series keeps it. */
  typedIn: textOrNull,
  /** A series is its next tournament, which hands it on as it ends. */
  series: z
    .object({
      /** The start of its first tournament, and the zone in which that hour is kept. */
      first: z.number(),
      zone: z.string(),
      /** The channel that holds its own, if that is a thread: Discord lists no threads. */
      parentId: textOrNull,
      emptyWeeks: z.int(),
      /** The last lobby could not be posted. */
      unseen: z.boolean(),
      /** The ended tournaments whose messages give this one as the next. */
      heralds: z.array(z.string()).readonly(),
    })
    .nullable(),
  /** Set while a later tournament of a series is waiting to post its lobby. */
  opensAt: z.number().nullable(),
  /** Passes to the champion. */
  role: textOrNull,
  begun: z.boolean(),
  ended: z
    .object({
      at: z.number(),
      why: z.enum([
        "won",
        "unplayed",
        "cancelled",
        "skipped",
        "unstarted",
        "too-few",
        "unreachable",
        "missed",
      ]),
      /** The start of the next in its series. */
      next: z.number().nullable(),
    })
    .nullable(),
  /** The post that told how it ended, if that names the next. */
  newsId: textOrNull,
  ...shownFields,
});

export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export type Ending = NonNullable<Tournament["ended"]>["why"];

export const isCalledOff = ({ ended }: Tournament) =>
  ended !== null && ended.why !== "won" && ended.why !== "unplayed";

/** Whether somebody chose to end it. */
export const isByChoice = (why: Ending | undefined) => why === "cancelled" || why === "skipped";

export const isHeldIn = ({ threadId, channelId }: Tournament, here: string) =>
  here === channelId || here === threadId;

/** When its lobby is posted, starts or lapses. */
export const lobbyStep = ({ opensAt, startsAt, openedAt }: Tournament) =>
  opensAt ?? startsAt ?? openedAt + LOBBY_LASTS;

/** `next` is its style's next step, if it has not ended. */
export function deadlineFor({ ended, guildId }: Tournament, next: number | null): Deadline | null {
  if (ended) return { at: ended.at + KEPT_FOR };
  return next === null ? null : { at: next, clockIn: guildId };
}
