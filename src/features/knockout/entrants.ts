import type { Transaction } from "../../db/transaction.ts";
import { pairingOf } from "../../game/bracket/bracket.ts";
import { withdraw } from "../../game/bracket/knockout.ts";
import { resign } from "../matches/actions.ts";
import { seatOf } from "../matches/seat.ts";
import { advance } from "./advance.ts";
import { type Cup, duelOf } from "./cup.ts";

/** The duel that a player is in the middle of, for this cup. */
export async function duelPlayedBy(tx: Transaction, { entrants, bracket }: Cup, player: string) {
  return duelOf(tx, bracket?.pairings[pairingOf(bracket, entrants.indexOf(player))]);
}

/** Whether a player was drawn, and has yet to be knocked out. */
export function isIn({ entrants, bracket }: Cup, player: string): boolean {
  const seed = entrants.indexOf(player);
  return bracket !== null && seed >= 0 && pairingOf(bracket, seed) >= 0;
}

/** A pairing that they are playing is resigned. */
export async function leaveBracket(tx: Transaction, cup: Cup, player: string): Promise<void> {
  if (!cup.bracket || !isIn(cup, player)) return;
  const match = await duelPlayedBy(tx, cup, player);
  await advance(tx, cup, withdraw(cup.bracket, cup.entrants.indexOf(player), tx.now));
  if (match) await resign(tx, seatOf(match, player));
}
