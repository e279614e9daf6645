import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";
import { sessionOf } from "../players/session.ts";
import type { GameResult } from "./result.ts";

/** Called in the transaction that ends a match or a group, with Discord ids. */
export const resultListeners = new Hook<(tx: Transaction, result: GameResult) => void>();

/** Call in the transaction that ends a game. `players` and `winner` are given as player keys. */
export async function reportResult(tx: Transaction, result: GameResult): Promise<void> {
  const userIdOf = async (player: string | null) => (await sessionOf(tx, player))?.userId ?? null;
  for (const listener of tx.hooks(resultListeners)) {
    const players = await Promise.all(result.players.map(userIdOf));
    listener(tx, { ...result, players, winner: await userIdOf(result.winner) });
  }
}
