import type { Transaction } from "../../db/transaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { ended } from "../../game/match/match.ts";
import { matches } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { setBarred } from "../players/blocks.ts";
import { sessions } from "../players/session.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { relist } from "../standings/ladder.ts";
import { leave, runningTournament } from "../tournaments/lobby.ts";

/** Returns false if the member has no live duel in this server. */
export async function voidDuel(tx: Transaction, guildId: string, userId: string): Promise<boolean> {
  const id = (await tx.get(sessions, userId))?.duel;
  const match = id ? await tx.get(matches, id) : undefined;
  if (match?.venue.guildId !== guildId) return false;
  await saveMatch(tx, ended(match, "voided", null, tx.now));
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
