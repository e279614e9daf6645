import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import { serverSection } from "../servers/section.ts";
import { findTournament, tableOf } from "./style.ts";
import { MOST_EVENTS, type Tournament } from "./tournament.ts";

export const ORGANISERS = ["managers", "everyone"] as const;

const schema = z.object({
  organisers: z.enum(ORGANISERS),
  /** Those that have not ended. Kept here so that two opened at once cannot pass the limit. */
  events: z.array(z.string()).readonly(),
});

export type Slots = z.infer<typeof schema>;

/** Who may open an event in a server, and which are open. */
export const slots = serverSection<Slots>(
  { name: "tournaments", schema },
  { organisers: "managers", events: [] },
);

/** A server's tournaments and series, oldest first. */
export async function eventsIn(tx: Transaction, guildId: string): Promise<Tournament[]> {
  const { events: ids } = await slots.of(tx, guildId);
  const found = await Promise.all(ids.map((id) => findTournament(tx, id, "getIfSound")));
  return found.flatMap((each) => (each && !each.ended ? [each] : []));
}

/** A refusal if a server with these events has no room for another. */
export function noSlotFor(events: readonly Tournament[], official: boolean): Refusal | null {
  if (events.filter((each) => each.official === official).length < MOST_EVENTS) return null;
  const why = official ? "too-many-events" : "too-many-by-members";
  return refuse("tournaments", why, { most: MOST_EVENTS });
}

/** Brings the server's list up to date, once a tournament has been added or has ended. */
export async function relistEvents(tx: Transaction, guildId: string, added?: Tournament) {
  if (added) tx.put(tableOf(tx, added), added.id, added);
  const all = [...(await eventsIn(tx, guildId)), ...(added ? [added] : [])];
  await slots.amend(tx, guildId, { events: all.map(({ id }) => id) });
}
