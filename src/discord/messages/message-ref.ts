import { z } from "zod";
import type { Side } from "../../game/rules/move.ts";

/** The message that shows a record, and the means of editing it. */
export const messageRefSchema = z.object({
  /** Decides the nicknames, and may set the language. */
  guildId: z.string().nullable(),
  /** Discord's, for where no language is set. */
  locale: z.string(),
  channelId: z.string(),
  /** Null until Discord has said which message it made. */
  messageId: z.string().nullable(),
  /** The interaction token that last posted or updated it. Never logged or exported. */
  token: z.string(),
  tokenAt: z.number(),
  private: z.boolean(),
  /** Whether the bot's own token can reach it once the interaction's has expired. */
  reachable: z.boolean(),
});

export type MessageRef = Readonly<z.infer<typeof messageRefSchema>>;

/** The fields of every record that has a board. */
export const shownFields = {
  board: messageRefSchema.nullable(),
  /** Counts visible changes, so that an overtaken edit can be noticed. Buttons do not carry it. */
  revision: z.int(),
};

export interface Boards {
  /** The last one posted or clicked. */
  readonly board: MessageRef | null;
  /** In a duel, the copy that the other player last used, while that is another message. */
  readonly otherBoard?: { readonly side: Side; readonly board: MessageRef } | null;
}

export interface Shown extends Boards {
  readonly id: string;
  readonly revision: number;
}
