import type { Transaction } from "../../db/transaction.ts";
import { ended } from "../../game/match/match.ts";
import { saveMatch } from "../matches/save.ts";
import { liveDuel } from "../matches/seat.ts";
import { listingChanged, onBarred } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { setBarred } from "../servers/bars.ts";

/** Returns false if the member has no live duel in this server. */
export async function voidDuel(tx: Transaction, guildId: string, userId: string): Promise<boolean> {
  const match = await liveDuel(tx, await tx.get(sessions, userId));
  if (match?.venue.guildId !== guildId) return false;
  await saveMatch(tx, ended(match, "voided", null, tx.now));
  return true;
}

export async function bar(tx: Transaction, guildId: string, userId: string, barred: boolean) {
  await setBarred(tx, guildId, userId, barred);
  if (barred) await voidDuel(tx, guildId, userId);
  const session = await tx.get(sessions, userId);
  if (!session) return;
  for (const listener of tx.hooks(listingChanged)) await listener(tx, session);
  for (const listener of barred ? tx.hooks(onBarred) : []) await listener(tx, session, guildId);
}
