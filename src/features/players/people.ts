import type { Transaction } from "../../db/transaction.ts";
import type { Person, Visit } from "../../discord/interaction.ts";
import { newId } from "../../runtime/ids.ts";
import { players, type Session, sessions } from "./session.ts";

/** Finds the person's session or opens one, and keeps its names up to date. */
export async function enrol(tx: Transaction, { person, guildId }: Visit): Promise<Session> {
  const found = await tx.get(sessions, person.id);
  const session = withNames(found ?? newSession(person), person, guildId);
  if (!found) tx.put(players, session.player, { userId: person.id });
  return saveSession(tx, session);
}

export function saveSession(tx: Transaction, session: Session): Session {
  tx.put(sessions, session.userId, session);
  return session;
}

function newSession({ id, name }: Person): Session {
  return {
    userId: id,
    player: newId(),
    name,
    nicknames: {},
    solo: null,
    duel: null,
    challenge: null,
    lastMove: "0",
    hidden: false,
  };
}

function withNames(session: Session, { name, nickname }: Person, guildId: string | null): Session {
  if (guildId === null) return session.name === name ? session : { ...session, name };

  const { [guildId]: known = null, ...elsewhere } = session.nicknames;
  if (session.name === name && known === nickname) return session;
  const nicknames = nickname === null ? elsewhere : { ...elsewhere, [guildId]: nickname };
  return { ...session, name, nicknames };
}

/** Undefined for the computer, and for a player who has deleted their data. */
export async function sessionOf(
  tx: Transaction,
  player: string | null,
): Promise<Session | undefined> {
  const link = player === null ? undefined : await tx.get(players, player);
  return link && tx.get(sessions, link.userId);
}
