import type { Transaction } from "../../db/transaction.ts";
import { refuse } from "../../discord/refusal.ts";
import { type Bracket, contenders, type Pairing, pairingOf } from "../../game/bracket/bracket.ts";
import { awaitingCall, heldIf, isEngaged, withPairing } from "../../game/bracket/knockout.ts";
import { MINUTE } from "../../runtime/clock.ts";
import type { MatchRecord } from "../matches/match.ts";
import { liveDuel } from "../matches/seat.ts";
import { sessionOf } from "../players/session.ts";
import { type Cup, cups, enteredBy } from "./cup.ts";

// How other cups, and rematches, keep out of a cup's way.

/** Far more than anyone enters at once. */
const MOST_ENTERED = 100;

/** For a pairing that outlives its cancelled tournament. Bounded, since anyone can begin a duel. */
const WAIT_FOR_A_DUEL = 15 * MINUTE;

/** The brackets that a player is or was in, of cups that are under way, with their seed in each. */
async function drawsOf(tx: Transaction, player: string, except?: string) {
  const entered = await tx.range(enteredBy(player), { limit: MOST_ENTERED });
  const ids = entered.map(({ member }) => member).filter((id) => id !== except);
  const found = await Promise.all(ids.map((id) => tx.getIfSound(cups, id)));
  return found.flatMap((cup) =>
    cup?.bracket && !cup.ended ? { bracket: cup.bracket, seed: cup.entrants.indexOf(player) } : [],
  );
}

/** Nobody can press Ready in the middle of a duel. */
export async function barRematch(tx: Transaction, { players }: MatchRecord) {
  const draws = await Promise.all(players.map((player) => (player ? drawsOf(tx, player) : [])));
  const stillIn = draws.flat().some(({ bracket, seed }) => pairingOf(bracket, seed) >= 0);
  return stillIn ? refuse("knockout", "still-in") : null;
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
  const others = await drawsOf(tx, player, here);
  return others.some(({ bracket, seed }) => isEngaged(bracket, seed, since));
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
