import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { shownFields, venueSchema } from "../../discord/messages/message-ref.ts";
import { callingFields, waitSchema } from "../../discord/waits/waiting.ts";
import { GROUP_SIZE, stillTied } from "../../game/group/order.ts";
import { MOVES } from "../../game/rules/move.ts";
import { deadlineOf } from "../../game/wait.ts";
import { DAY } from "../../runtime/clock.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { GROUP_KEPT_DAYS } from "../privacy/retention.ts";
import { keepPaths, keepWhatDecided, ontoTheWait } from "./upgrades.ts";

const hand = z.enum(MOVES);

const tieSchema = z.object({
  players: z.array(z.int()).readonly(),
  age: z.int(),
  round: z.int(),
  hands: z.array(hand.nullable()).readonly(),
  against: z.array(hand).readonly(),
  excluded: z.boolean(),
  byLot: z.boolean(),
});

const groupSchema = z.object({
  id: z.string(),
  venue: venueSchema,
  /** A player key. The host need not play. */
  host: z.string(),
  /** Again carries them on, so their author, a player key, may neither host nor play. */
  stakes: z.object({ words: z.string(), author: z.string() }).nullable(),
  /** Milliseconds for each round after the first. */
  clock: z.number(),
  /** Decides the lots. Secret. */
  seed: z.string(),
  /** Player keys, in order of joining. */
  players: z.array(z.string()).max(GROUP_SIZE.max).readonly(),
  /** This round's throws, by player. Secret. */
  hands: z.array(hand.nullable()).readonly(),
  /** When each last threw. */
  seenAt: z.array(z.number()).readonly(),
  /** Those who were barred or deleted in this round, by player. */
  excluded: z.array(z.int()).readonly(),
  round: z.int(),
  /** Null until the first reveal. */
  order: z.array(tieSchema).readonly().nullable(),
  /** The ties that its players have come through, oldest first, but for rounds that split nothing. */
  earlier: z.array(tieSchema).readonly(),
  wait: waitSchema,
  startedAt: z.number(),
  ended: z.object({ at: z.number(), why: z.enum(["settled", "lapsed", "cancelled"]) }).nullable(),
  /** The group that Again has posted. */
  next: textOrNull,
  ...shownFields,
  ...callingFields,
});

export type Group = Readonly<z.infer<typeof groupSchema>>;

export const liveGroupsIn = (channelId: string) => `groups:${channelId}`;

export const hasQuorum = ({ players: joined }: Group) => joined.length >= GROUP_SIZE.min;

/** The players whose throws this round is waiting for. */
export const awaited = ({ order, hands, excluded }: Group) =>
  stillTied(order ?? []).filter((player) => !hands[player] && !excluded.includes(player));

export const groups: Table<Group> = {
  name: "group",
  schema: groupSchema,
  upgrades: [keepWhatDecided, ontoTheWait, keepPaths],
  indexVersion: 2,
  servers: ({ venue }) => [venue.guildId],
  entries: ({ host, stakes, players: joined, venue, startedAt, ended: over }, id) => [
    ...[...new Set([host, stakes?.author ?? host, ...joined])]
      .filter((key) => key !== DELETED_PLAYER)
      .map((key) => ownerEntry(key, "group", id)),
    ...(over
      ? []
      : [{ index: liveGroupsIn(venue.channelId), member: id, score: Math.floor(startedAt) }]),
  ],
  deadline(group) {
    if (group.ended) return { at: group.ended.at + GROUP_KEPT_DAYS * DAY };
    return { at: deadlineOf(group.wait), clockIn: group.venue.guildId };
  },
};
