import { z } from "zod";
import { KEPT_FOR } from "../../db/deadline.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { messageRefSchema, shownFields } from "../../discord/messages/message-ref.ts";
import { ENDINGS } from "../../game/match/match.ts";
import { ROUNDS_PATTERN } from "../../game/match/rounds.ts";
import { timeRunsOutAt } from "../../game/match/timing.ts";
import { LEVELS } from "../../game/opponents/levels.ts";
import { MOVES } from "../../game/rules/move.ts";
import { MAX_ROUNDS } from "../../game/rules/progress.ts";
import { DAY } from "../../runtime/clock.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { format, pairOf, side, text, unrated } from "./fields.ts";

const duelSchema = z.object({
  timing: z.object({ reply: z.number(), idle: z.number(), inFirstRound: z.boolean() }),
  /** Its place in a bracket. The first player is the higher seed. */
  pairing: z.object({ tournament: z.string(), index: z.int() }).nullable(),
  stakes: text,
  unrated,
  /** Set when a rated duel ends. */
  ratings: pairOf(z.object({ before: z.number(), after: z.number() })).nullable(),
});

const matchSchema = z.object({
  id: z.string(),
  format,
  /** Player keys; null is the computer. */
  players: pairOf(text),
  computer: z.object({ level: z.enum(LEVELS), version: z.int(), seed: z.string() }).nullable(),
  /** Null against the computer. */
  duel: duelSchema.nullable(),
  rounds: z.string().max(MAX_ROUNDS).regex(ROUNDS_PATTERN),
  pending: z.object({ side, move: z.enum(MOVES) }).nullable(),
  startedAt: z.int(),
  activeAt: z.number(),
  keptWaiting: side.nullable(),
  result: z
    .object({
      ending: z.enum(ENDINGS),
      winner: side.nullable(),
      quitter: side.nullable(),
      at: z.number(),
    })
    .nullable(),
  /** Where it began. */
  venue: z.object({ guildId: text, channelId: z.string(), installed: z.boolean() }),
  private: z.boolean(),
  ...shownFields,
  otherBoard: z.object({ side, board: messageRefSchema }).nullable(),
});

export type MatchRecord = Readonly<z.infer<typeof matchSchema>>;
export type DuelTerms = Readonly<z.infer<typeof duelSchema>>;

export const matches: Table<MatchRecord> = {
  name: "match",
  schema: matchSchema,
  entries: ({ players, startedAt }, id) =>
    players.flatMap((player) =>
      player === null || player === DELETED_PLAYER
        ? []
        : [ownerEntry(player, "match", id, startedAt)],
    ),
  deadline(match) {
    if (match.result) return { at: match.result.at + KEPT_FOR };
    if (match.duel)
      return { at: timeRunsOutAt(match, match.duel.timing), clockIn: match.venue.guildId };
    // Rounded up to a day, so that a click seldom has to touch the index.
    return { at: Math.ceil(match.activeAt / DAY) * DAY + KEPT_FOR };
  },
};
