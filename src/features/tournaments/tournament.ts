import { z } from "zod";
import { KEPT_FOR } from "../../db/deadline.ts";
import { formatSchema, textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { DECIDERS, PLAYERS } from "../../game/bracket/bracket.ts";
import { nextDeadline } from "../../game/bracket/knockout.ts";
import { DAY } from "../../runtime/clock.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { TOURNAMENT_UPGRADES } from "./upgrades.ts";

export const NAME_LENGTH = 60;
export const STARTS_MINUTES = { min: 1, max: 7 * 24 * 60 };

/** A lobby that nobody starts must not keep its server from opening another. */
export const LOBBY_LASTS = DAY;

const pairing = z.discriminatedUnion("state", [
  z.object({ state: z.literal("waiting") }),
  z.object({
    state: z.literal("due"),
    since: z.number(),
    calledAt: z.number().nullable(),
    ready: z.object({ seed: z.int(), at: z.number() }).nullable(),
    replays: z.int(),
  }),
  z.object({
    state: z.literal("playing"),
    match: z.string(),
    replays: z.int(),
    checkedAt: z.number(),
  }),
  z.object({ state: z.literal("done"), winner: z.int(), by: z.enum(DECIDERS), score: textOrNull }),
]);

const tournamentSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  /** Where pairings are called and played. */
  channelId: z.string(),
  /** The server's Discord locale, for messages that answer no interaction. */
  locale: z.string(),
  name: textOrNull,
  format: formatSchema,
  /** A player key. */
  organiser: z.string(),
  /** Player keys: in order of joining, and then of seed. */
  entrants: z.array(z.string()).max(PLAYERS.max).readonly(),
  openedAt: z.number(),
  startsAt: z.number().nullable(),
  /** Null in the lobby. */
  bracket: z
    .object({
      players: z.int(),
      withdrawn: z.array(z.int()).readonly(),
      pairings: z.array(pairing).readonly(),
    })
    .nullable(),
  ended: z
    .object({
      at: z.number(),
      why: z.enum(["won", "cancelled", "unstarted", "too-few", "unreachable"]),
    })
    .nullable(),
  /** The calls that have been posted, whose Ready buttons must go if it is called off. */
  calls: z.array(z.object({ channelId: z.string(), messageId: z.string() })).readonly(),
  ...shownFields,
});

export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export const tournaments: Table<Tournament> = {
  name: "tournament",
  schema: tournamentSchema,
  upgrades: TOURNAMENT_UPGRADES,
  indexVersion: 2,
  entries: ({ organiser, entrants }, id) =>
    [...new Set([organiser, ...entrants])]
      .filter((player) => player !== DELETED_PLAYER)
      .map((player) => ownerEntry(player, "tournament", id)),
  deadline({ ended, bracket, startsAt, openedAt, guildId }) {
    if (ended) return { at: ended.at + KEPT_FOR };
    const at = bracket ? nextDeadline(bracket) : (startsAt ?? openedAt + LOBBY_LASTS);
    return at === null ? null : { at, clockIn: guildId };
  },
};
