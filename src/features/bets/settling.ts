import type { Transaction } from "../../db/transaction.ts";
import { oweResult, userIdOf } from "../results/report.ts";
import type { GameResult } from "../results/result.ts";
import { type Bet, bets, dataOf, isOver } from "./bet.ts";

async function unplayed(
  tx: Transaction,
  bet: Bet,
  ending: GameResult["ending"],
): Promise<GameResult> {
  const { id, guildId, channelId, stakes } = bet;
  const players = await Promise.all(bet.players.map((player) => userIdOf(tx, player)));
  const nothing = { winner: null, score: null, rated: false };
  return { id, kind: "duel", guildId, channelId, players, ending, stakes, ...nothing };
}

/** The one exit: a bet that is over, with no `onAccept` running, gives way to its result. */
export async function saveBet(tx: Transaction, bet: Bet): Promise<void> {
  if (!isOver(bet) || Object.keys(bet.leases).length > 0) return tx.put(bets, bet.id, bet);
  tx.put(bets, bet.id, undefined);
  const result = bet.result ?? (await unplayed(tx, bet, "voided"));
  if (bet.reported) oweResult(tx, { ...result, ...dataOf(bet) });
}

export async function duelEnded(tx: Transaction, result: GameResult): Promise<void> {
  const bet = await tx.getIfSound(bets, result.id);
  if (bet && !bet.result) await saveBet(tx, { ...bet, result });
}

export async function challengeEnded(tx: Transaction, id: string, ending: GameResult["ending"]) {
  const bet = await tx.getIfSound(bets, id);
  if (bet && !bet.result) await saveBet(tx, { ...bet, result: await unplayed(tx, bet, ending) });
}
