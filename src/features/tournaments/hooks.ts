import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { Tournament } from "./tournament.ts";

/** Called in the transaction that gives a tournament's title to a player. */
export const cupWon = new Hook<
  (tx: Transaction, tournament: Tournament, champion: string) => Promise<void>
>();
