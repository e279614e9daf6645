import type { Transaction } from "../../db/transaction.ts";
import { type Bracket, contenders, type Pairing } from "../../game/bracket/bracket.ts";
import { awaitingCall, heldIf, isEngaged, withPairing } from "../../game/bracket/knockout.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { liveDuel } from "../matches/seat.ts";
import { sessionOf } from "../players/session.ts";
import { type Cup, cups, enteredBy } from "./cup.ts";

// How cups that run at the same time keep out of each other's way.

/** Far more than anyone enters at once. */
const MOST_ENTERED = 100;

/** For a pairing that outlives its cancelled tournament. Bounded, since anyone can begin a duel. */
const WAIT_FOR_A_DUEL = 15 * MINUTE;

async function liveAmong(tx: Transaction, ids: readonly string[]): Promise<Cup[]> {
  const found = await Promise.all(ids.map((id) => tx.getIfSound(cups, id)));
  return found.flatMap((each) => (each && !each.ended ? [each] : []));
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
 * Nobody is called to two pairings at once, in any server. The other cups are read in this
 * transaction, so of two that call a player in the same instant, one is made to look again.
 */
export async function withoutClashes(
  tx: Transaction,
  { id, entrants, bracket: before }: Cup,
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
