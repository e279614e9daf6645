import { z } from "zod";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Person, Visit } from "../../discord/interaction.ts";
import type { Context } from "../../discord/reply.ts";
import { newId } from "../../runtime/ids.ts";
import { amendBlocks } from "./blocks.ts";

const sessionSchema = z.object({
  userId: z.string(),
  /** The random key by which every other record names this user. */
  player: z.string(),
  name: z.string(),
  /** Tells apart two people who have one name. Null until a visit has shown it. */
  username: z.string().nullable(),
  /** By server, so that one server's nickname never shows in another. */
  nicknames: z.record(z.string(), z.string()),
  /** The live match against the computer. */
  solo: z.string().nullable(),
  /** The live duel. */
  duel: z.string().nullable(),
  /** Slow duels, with some that have lately ended. */
  slow: z.array(z.string()).readonly(),
  /** The waiting challenges that this user has issued. */
  challenges: z.array(z.string()).readonly(),
  /** The game that they last opened or threw in, or the live duel that they last came out of. */
  lastGame: z.object({ kind: z.string(), id: z.string(), at: z.number() }).nullable(),
  /** The interaction id of the newest `/rps move`, or of the answer to its question. */
  lastMove: z.string().regex(/^\d+$/),
});

export type Session = Readonly<z.infer<typeof sessionSchema>>;

const wasHidden = z.object({ hidden: z.literal(true) });

/** By Discord user id. */
export const sessions: Table<Session> = {
  name: "session",
  schema: sessionSchema,
  indexVersion: 2,
  servers: ({ nicknames }) => Object.keys(nicknames),
  withoutServer: (session, guildId) => withNames(session, { ...session, nickname: null }, guildId),
  upgrades: [
    upgrade(z.looseObject({}), (session) => ({ ...session, lastDuel: null, username: null })),
    // Version 3 leaves `hidden` to `blocks`.
    upgrade(z.looseObject({ challenge: z.string().nullable() }), ({ challenge, ...session }) => ({
      ...session,
      slow: [],
      challenges: challenge ? [challenge] : [],
      lastGame: null,
    })),
    // Version 3 did not say when the last game was opened.
    upgrade(z.looseObject({}), ({ lastDuel: _, ...session }) => ({ ...session, lastGame: null })),
  ],
  async migrate(tx, session, userId, stored) {
    if (!wasHidden.safeParse(stored).success) return;
    await amendBlocks(tx, userId, { hidden: true });
    tx.put(sessions, userId, session);
  },
};

/** By player key: the way back to the session. Without it, a key is a deleted player. */
export const players: Table<{ readonly userId: string }> = {
  name: "player",
  schema: z.object({ userId: z.string() }),
};

/** Takes the place of the key of a player who has deleted their data. */
export const DELETED_PLAYER = "deleted";

/** Finds the person's session or opens one, and keeps its names up to date. */
export async function enrol(tx: Transaction, { person, guildId }: Visit): Promise<Session> {
  const found = await tx.get(sessions, person.id);
  const session = withNames(found ?? newSession(person), person, guildId);
  if (!found) tx.put(players, session.player, { userId: person.id });
  return saveSession(tx, session);
}

/** Keeps the names of someone who has a session as fresh as their last interaction. */
export async function refreshNames({ tx, interaction }: Context): Promise<void> {
  const { person, guildId } = interaction;
  const found = await tx.getIfSound(sessions, person.id);
  if (found) saveSession(tx, withNames(found, person, guildId));
}

export function saveSession(tx: Transaction, session: Session): Session {
  tx.put(sessions, session.userId, session);
  return session;
}

/** The `kind` of a `lastGame` that is a match. */
export const MATCH = "match";

/** Frees the player from their live duel. A throw that was meant for it must not go to another game. */
export function outOfDuel(session: Session, id: string, now: number): Session {
  if (session.duel !== id) return session;
  return { ...session, duel: null, lastGame: { kind: MATCH, id, at: now } };
}

export async function noteLastGame({ tx, interaction }: Context, kind: string, id: string) {
  saveSession(tx, { ...(await enrol(tx, interaction)), lastGame: { kind, id, at: tx.now } });
}

function newSession({ id, name, username }: Person): Session {
  const nothingLive = {
    solo: null,
    duel: null,
    slow: [],
    challenges: [],
    lastGame: null,
    lastMove: "0",
  };
  return {
    userId: id,
    player: newId(),
    name,
    username,
    nicknames: {},
    ...nothingLive,
  };
}

function withNames(
  found: Session,
  { name, username, nickname }: Pick<Session, "name" | "username"> & Pick<Person, "nickname">,
  guildId: string | null,
): Session {
  const session =
    found.name === name && found.username === username ? found : { ...found, name, username };
  if (guildId === null || (session.nicknames[guildId] ?? null) === nickname) return session;

  const { [guildId]: _, ...elsewhere } = session.nicknames;
  return {
    ...session,
    nicknames: nickname === null ? elsewhere : { ...elsewhere, [guildId]: nickname },
  };
}

/** Undefined for the computer, and for a player who has deleted their data. */
export async function sessionOf(tx: Transaction, player: string | null) {
  const link = player === null ? undefined : await tx.get(players, player);
  return link && tx.get(sessions, link.userId);
}
