import { randomUUID } from "node:crypto";
import type { Transaction } from "../../../db/transaction.ts";
import { playedOut } from "../../../game/match/lot.ts";
import type { DuelRecord } from "../match.ts";
import { saveMatch } from "../save.ts";

/** For a live duel that can be waited for no longer. */
export const settleByLot = (tx: Transaction, duel: DuelRecord) =>
  saveMatch(tx, playedOut(duel, randomUUID(), tx.now));
