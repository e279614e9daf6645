import { z } from "zod";
import type { Table } from "../../db/table.ts";

const sessionSchema = z.object({
  userId: z.string(),
  /** The random key by which every other record names this user. */
  player: z.string(),
  name: z.string(),
  /** By server, so that one server's nickname never shows in another. */
  nicknames: z.record(z.string(), z.string()),
  /** The live match against the computer. */
  solo: z.string().nullable(),
  /** The live duel. */
  duel: z.string().nullable(),
  /** The open challenge that this user has issued. */
  challenge: z.string().nullable(),
  /** The interaction id of the newest `/rps move`. */
  lastMove: z.string().regex(/^\d+$/),
  /** Stays out of the standings. */
  hidden: z.boolean(),
});

export type Session = Readonly<z.infer<typeof sessionSchema>>;

/** By Discord user id. */
export const sessions: Table<Session> = { name: "session", schema: sessionSchema };

/** By player key: the way back to the session. Without it, a key is a deleted player. */
export const players: Table<{ readonly userId: string }> = {
  name: "player",
  schema: z.object({ userId: z.string() }),
};

/** Takes the place of the key of a player who has deleted their data. */
export const DELETED_PLAYER = "deleted";
