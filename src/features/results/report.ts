import type { Transaction } from "../../db/transaction.ts";
import { oweJob } from "../../discord/messages/jobs.ts";
import { Hook } from "../../runtime/hooks.ts";
import { sessionOf } from "../players/session.ts";
import type { GameResult } from "./result.ts";

type Listener = (tx: Transaction, result: GameResult) => unknown;

/** Called in the transaction that ends a match or a group, with Discord ids. */
export const resultListeners = new Hook<Listener>();

/** Called in their place for a duel that is `followed`. */
export const followers = new Hook<Listener>();

export const RESULT = "result";

/** So few that calls which hang leave the outbox free for games. */
const LANES = 8;

/** Any process may owe it. It waits for one that has `onResult`. */
export function oweResult(tx: Transaction, result: GameResult): void {
  oweJob(tx, RESULT, `${RESULT} ${result.id.charCodeAt(0) % LANES}`, result);
}

export const userIdOf = async (tx: Transaction, player: string | null) =>
  (await sessionOf(tx, player))?.userId ?? null;

/** Call in the transaction that ends a game. `players` and `winner` are given as player keys. */
export async function reportResult(tx: Transaction, result: GameResult, followed = false) {
  for (const listener of tx.hooks(followed ? followers : resultListeners)) {
    const players = await Promise.all(result.players.map((player) => userIdOf(tx, player)));
    await listener(tx, { ...result, players, winner: await userIdOf(tx, result.winner) });
  }
}
