import { z } from "zod";
import { KEPT_FOR } from "../../db/deadline.ts";
import { formatSchema, pairOf, sideSchema, tallySchema, textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { NOT_SHOWN, shownFields, venueSchema } from "../../discord/messages/message-ref.ts";
import { notShownIn, serversShowing } from "../../discord/messages/servers.ts";
import { cueSchema } from "../../discord/waits/calls.ts";
import { callingFields, NO_CALLS, type Venue, waitSchema } from "../../discord/waits/waiting.ts";
import { ENDINGS, PACES } from "../../game/match/match.ts";
import { ROUNDS_PATTERN } from "../../game/match/rounds.ts";
import { remindsAt } from "../../game/match/turns.ts";
import { LEVELS } from "../../game/opponents/levels.ts";
import { MOVES } from "../../game/rules/move.ts";
import { MAX_ROUNDS } from "../../game/rules/progress.ts";
import { deadlineOf } from "../../game/wait.ts";
import { DAY } from "../../runtime/clock.ts";
import { newId } from "../../runtime/ids.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { resultSchema } from "../results/result.ts";
import { MATCH_UPGRADES } from "./upgrades.ts";

/** Why a duel will not move anyone's rating; null if it will. */
export const unratedSchema = z
  .enum(["asked", "short", "no-server", "new-account", "pair-limit", "walkover"])
  .nullable();

export type Unrated = NonNullable<z.infer<typeof unratedSchema>>;

const anyMatch = z.object({
  id: z.string(),
  format: formatSchema,
  rounds: z.string().max(MAX_ROUNDS).regex(ROUNDS_PATTERN),
  startedAt: z.int(),
  activeAt: z.number(),
  result: z
    .object({
      ending: z.enum(ENDINGS),
      winner: sideSchema.nullable(),
      quitter: sideSchema.nullable(),
      at: z.number(),
      drawn: z.int().optional(),
    })
    .nullable(),
  venue: venueSchema,
  /** Whether each player has a board that only they see. */
  private: z.boolean(),
  ...shownFields,
  ...callingFields,
});

const soloSchema = anyMatch.extend({
  kind: z.literal("solo"),
  /** A player key, and the computer. */
  players: z.tuple([z.string(), z.null()]).readonly(),
  computer: z.object({
    level: z.enum(LEVELS),
    version: z.int(),
    seed: z.string(),
    memory: z.string().regex(ROUNDS_PATTERN),
  }),
});

const duelSchema = anyMatch.extend({
  kind: z.literal("duel"),
  /** Player keys. */
  players: pairOf(z.string()),
  pending: z.object({ side: sideSchema, moves: z.array(z.enum(MOVES)).readonly() }).nullable(),
  pace: z.enum(PACES),
  compulsory: z.boolean(),
  /** What it is played for. */
  event: z
    .object({
      /** What its result is reported as. */
      kind: resultSchema.shape.kind,
      id: z.string(),
      /** The event's own, which nothing else reads. */
      data: z.unknown(),
    })
    .nullable(),
  /** Whoever had it started awaits its result, and answers for its stakes. */
  followed: z.boolean().optional(),
  seenAt: pairOf(z.number()),
  clock: z.number(),
  seenRounds: pairOf(z.int()),
  wait: waitSchema,
  reminder: waitSchema.nullable(),
  /** The last `/rps move` of a slow duel, which a call may have to follow up. Never logged or exported. */
  cue: cueSchema.nullable(),
  /** The first player's results against the second, once this one counts among them. */
  series: tallySchema.nullable(),
  stakes: textOrNull,
  unrated: unratedSchema,
  /** Set when a rated duel ends. */
  ratings: pairOf(z.object({ before: z.number(), after: z.number() })).nullable(),
});

export type SoloRecord = Readonly<z.infer<typeof soloSchema>>;
/** A match between two people. */
export type DuelRecord = Readonly<z.infer<typeof duelSchema>>;
export type MatchRecord = SoloRecord | DuelRecord;

const NOWHERE = { guildId: null, channelId: "0", installed: false };

export const matches: Table<MatchRecord> = {
  name: "match",
  schema: z.discriminatedUnion("kind", [soloSchema, duelSchema]),
  upgrades: MATCH_UPGRADES,
  indexVersion: 3,
  servers: (match) => [match.venue.guildId, ...serversShowing(match)],
  withoutServer(match, guildId) {
    const left = notShownIn(match, guildId);
    if (match.venue.guildId !== guildId) return left;
    // A live solo match follows its player from server to server, so it is theirs to finish.
    if (match.kind !== "solo" || match.result) return undefined;
    return { ...left, venue: { ...NOWHERE, locale: match.venue.locale } };
  },
  entries: ({ players: keys, startedAt }, id) =>
    keys.flatMap((key) =>
      key === null || key === DELETED_PLAYER ? [] : [ownerEntry(key, "match", id, startedAt)],
    ),
  deadline(match) {
    if (match.result) return { at: match.result.at + KEPT_FOR };
    if (match.kind !== "solo") {
      // Only the bot's own token could carry a reminder.
      const reminder = match.venue.installed ? remindsAt(match) : Infinity;
      return { at: Math.min(deadlineOf(match.wait), reminder), clockIn: match.venue.guildId };
    }
    // Rounded up to a day, so that a click seldom has to touch the index.
    return { at: Math.ceil(match.activeAt / DAY) * DAY + KEPT_FOR };
  },
};

/** The fields that every match begins with. */
export function newMatch(venue: Venue, now: number) {
  return {
    id: newId(),
    startedAt: now,
    activeAt: now,
    venue,
    rounds: "",
    result: null,
    ...NOT_SHOWN,
    ...NO_CALLS,
  };
}
