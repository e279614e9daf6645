import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";

/** The roles that a feature's events in this server will pass to their champions. */
export const prizesOffered = new Hook<
  (tx: Transaction, guildId: string) => Promise<readonly string[]>
>();
