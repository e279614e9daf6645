import type { Transaction } from "../../db/transaction.ts";
import { close } from "./closing.ts";
import type { Tournament } from "./tournament.ts";

/** A lobby has nothing to lose by a restore. */
export async function callOffIfBegun(tx: Transaction, tournament: Tournament): Promise<void> {
  if (tournament.begun && !tournament.ended) await close(tx, tournament, "unreachable");
}
