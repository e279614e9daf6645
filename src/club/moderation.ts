import { ended } from "../match/match.ts";
import { setBarred } from "./conduct.ts";
import { relist } from "./ladder.ts";
import { leave, runningTournament } from "./lobby.ts";
import { matches } from "./records/match.ts";
import { amendServer, serverOf } from "./records/server.ts";
import { sessions } from "./records/session.ts";
import type { Refusal } from "./refusal.ts";
import type { Transaction } from "./transaction.ts";
import { enter } from "./umpire.ts";

/** Returns false if the member has no live duel in this server. */
export async function voidDuel(tx: Transaction, guildId: string, userId: string): Promise<boolean> {
  const id = (await tx.get(sessions, userId))?.duel;
  const match = id ? await tx.get(matches, id) : undefined;
  if (match?.venue.guildId !== guildId) return false;
  await enter(tx, ended(match, "voided", null, tx.now));
  return true;
}

export async function bar(
  tx: Transaction,
  guildId: string,
  userId: string,
  barred: boolean,
): Promise<void> {
  await setBarred(tx, guildId, userId, barred);
  if (barred) await voidDuel(tx, guildId, userId);
  const session = await tx.get(sessions, userId);
  if (!session) return;
  await relist(tx, session);
  const tournament = barred ? await runningTournament(tx, guildId) : undefined;
  if (tournament) await leave(tx, tournament, session.player);
}

/** Names the season to end, so that a second click cannot end the next. Returns the new one. */
export async function endSeason(
  tx: Transaction,
  guildId: string,
  season: number,
): Promise<number | Refusal> {
  if ((await serverOf(tx, guildId)).season !== season) return { refused: "season-ended", season };
  return (await amendServer(tx, guildId, { season: season + 1 })).season;
}
