import { z } from "zod";
import { sideSchema, textOrNull } from "../../db/fields.ts";
import { rivalOf } from "../../game/rules/move.ts";
import { MINUTE } from "../../runtime/clock.ts";

const placeSchema = z.object({
  /** Decides the nicknames, and may set the language. */
  guildId: textOrNull,
  /** Discord's, for where no language is set. */
  locale: z.string(),
  channelId: z.string(),
  /** Set in a thread. Its games move to its parent if it is deleted or locked, unless it is private. */
  thread: z.object({ refuge: textOrNull }).optional(),
});

export type Place = Readonly<z.infer<typeof placeSchema>>;

/** Where a game began. The bot can post there only if it is `installed`. */
export const venueSchema = placeSchema.extend({ installed: z.boolean() });

/** A message that shows a record, and the means of editing it. */
export const messageRefSchema = placeSchema.extend({
  /** Null until Discord has said which message it made. */
  messageId: textOrNull,
  /** The interaction that made it, by which a click can be matched to it before then. */
  origin: textOrNull,
  /** Of the interaction that last posted or updated it, if one has. Never logged or exported. */
  token: textOrNull,
  tokenAt: z.number(),
  /** The token is that of a follow-up, and so reaches the message by its id. */
  followUp: z.literal(true).optional(),
  /** The revision that it was posted with, as a call. A redraw of that would only take the call off it. */
  shows: z.int().optional(),
  private: z.boolean(),
  /** Whether the bot's own token can reach it once the interaction's has expired. */
  reachable: z.boolean(),
  /** In a duel, the one player who uses it. Null while everyone does. */
  side: sideSchema.nullable(),
});

export type MessageRef = Readonly<z.infer<typeof messageRefSchema>>;

/** For a message that the bot is about to post unasked. */
export function refAt(
  { guildId, channelId, locale, thread }: Place,
  reachable: boolean,
): MessageRef {
  const unsent = { messageId: null, origin: null, token: null, tokenAt: 0, side: null };
  return { guildId, channelId, locale, thread, ...unsent, private: false, reachable };
}

/** The fields of every record that is shown. */
export const shownFields = {
  /** The messages that are kept up to date, newest last. */
  copies: z.array(messageRefSchema).readonly(),
  /** Those that have been replaced, and have yet to say so. */
  replaced: z.array(messageRefSchema).readonly(),
  /** Counts visible changes, so that an overtaken edit can be noticed. Buttons do not carry it. */
  revision: z.int(),
  /** How many messages the bot has posted for it unasked, if any. It makes the next one's nonce. */
  posts: z.int().optional(),
};

export interface Copies {
  readonly copies: readonly MessageRef[];
  readonly replaced: readonly MessageRef[];
}

export interface Shown extends Copies {
  readonly id: string;
  readonly revision: number;
  readonly posts?: number;
}

export const NOT_SHOWN = { copies: [], replaced: [], revision: 0 };

/** Discord allows 15 minutes; the margin covers a slow request and a clock that is a little out. */
const TOKEN_LIFE = 14 * MINUTE;

export function liveToken({ token, tokenAt }: Pick<MessageRef, "token" | "tokenAt">, now: number) {
  return now - tokenAt < TOKEN_LIFE ? token : null;
}

const oldBoard = z.looseObject({ locale: z.string() });

/** A shown record of version 1, which had one `board`, and in a duel the other player's too. */
export const shownVersion1 = z.looseObject({
  board: oldBoard.nullable(),
  otherBoard: z.object({ side: sideSchema, board: oldBoard }).nullish(),
});

export function copiesFromVersion1({ board, otherBoard: other }: z.infer<typeof shownVersion1>) {
  const copies = [
    ...(other ? [{ ...other.board, side: other.side }] : []),
    ...(board ? [{ ...board, side: other ? rivalOf(other.side) : null }] : []),
  ];
  return { copies: copies.map((copy) => ({ ...copy, origin: null })), replaced: [] };
}
