import type { Transaction } from "../../db/transaction.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { findTournament, tableOf } from "./style.ts";
import type { Tournament } from "./tournament.ts";

/** A server's tournaments and series, oldest first. */
export async function eventsIn(tx: Transaction, guildId: string): Promise<Tournament[]> {
  const { tournaments: ids } = await serverOf(tx, guildId);
  const found = await Promise.all(ids.map((id) => findTournament(tx, id, "getIfSound")));
  return found.flatMap((each) => (each && !each.ended ? [each] : []));
}

/** Brings the server's list up to date, once a tournament has been added or has ended. */
export async function relistEvents(tx: Transaction, guildId: string, added?: Tournament) {
  if (added) tx.put(tableOf(tx, added), added.id, added);
  const all = [...(await eventsIn(tx, guildId)), ...(added ? [added] : [])];
  await amendServer(tx, guildId, { tournaments: all.map(({ id }) => id) });
}
