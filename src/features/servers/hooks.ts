import type { Transaction } from "../../db/transaction.ts";
import { Hook } from "../../runtime/hooks.ts";

/** A server has been silent for a month, and Discord says that the bot is not in it. */
export const serverLeft = new Hook<(tx: Transaction, guildId: string) => Promise<void>>();

/** One that had left has been heard from, or has the bot again. Owe no job here: a refusal would drop it. */
export const serverReturned = new Hook<(tx: Transaction, guildId: string) => Promise<void>>();
