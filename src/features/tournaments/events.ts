import type { Transaction } from "../../db/transaction.ts";
import { type Bracket, contenders, type Pairing } from "../../game/bracket/bracket.ts";
import { awaitingCall, heldIf, isEngaged, withPairing } from "../../game/bracket/knockout.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { liveDuel } from "../matches/seat.ts";
import { sessionOf } from "../players/session.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { enteredBy, type Tournament, tournaments } from "./tournament.ts";

// How tournaments that run at the same time keep out of each other's way.

/** Far more than anyone enters at once. */
const MOST_ENTERED = 100;

/** For a pairing that outlives its cancelled tournament. Bounded, since anyone can begin a duel. */
const WAIT_FOR_A_DUEL = 15 * MINUTE;

async function liveAmong(tx: Transaction, ids: readonly string[]): Promise<Tournament[]> {
  const found = await Promise.all(ids.map((id) => tx.getIfSound(tournaments, id)));
  return found.flatMap((each) => (each && !each.ended ? [each] : []));
}

/** A server's tournaments and series, oldest first. */
export async function eventsIn(tx: Transaction, guildId: string): Promise<Tournament[]> {
  return liveAmong(tx, (await serverOf(tx, guildId)).tournaments);
}

/** Brings the server's list up to date, once a tournament has been added or has ended. */
export async function relistEvents(tx: Transaction, guildId: string, added?: Tournament) {
  if (added) tx.put(tournaments, added.id, added);
  const all = [...(await eventsIn(tx, guildId)), ...(added ? [added] : [])];
  await amendServer(tx, guildId, { tournaments: all.map(({ id }) => id) });
}

async function isEngagedElsewhere(
  tx: Transaction,
  player: string,
  here: string,
  pairing?: Pairing,
) {
  const since = pairing && "since" in pairing ? pairing.since : tx.now;
  if (pairing?.state === "held" && tx.now < since + WAIT_FOR_A_DUEL) {
    if (await liveDuel(tx, await sessionOf(tx, player))) return true;
  }
  const entered = await tx.range(enteredBy(player), { limit: MOST_ENTERED });
  const others = await liveAmong(
    tx,
    entered.map(({ member }) => member).filter((id) => id !== here),
  );
  return others.some(
    ({ bracket, entrants }) => bracket && isEngaged(bracket, entrants.indexOf(player), since),
  );
}

/**
 * Nobody is called to two pairings at once, in any server. The other tournaments are read in this
 * transaction, so of two that call a player in the same instant, one is made to look again.
 */
export async function withoutClashes(
  tx: Transaction,
  { id, entrants, bracket: before }: Tournament,
  bracket: Bracket,
): Promise<Bracket> {
  const checked = await Promise.all(
    awaitingCall(before, bracket).map(async (index) => {
      const players = contenders(bracket, index).flatMap((seed) => entrants[seed] ?? []);
      const busy = await Promise.all(
        players.map((each) => isEngagedElsewhere(tx, each, id, bracket.pairings[index])),
      );
      return { index, busy: busy.includes(true) };
    }),
  );
  return checked.reduce((next, { index, busy }) => {
    const pairing = next.pairings[index];
    return pairing ? withPairing(next, index, heldIf(pairing, busy, tx.now)) : next;
  }, bracket);
}
