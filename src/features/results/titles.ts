import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { oweJob } from "../../discord/messages/jobs.ts";
import { Hook } from "../../runtime/hooks.ts";

/** A season or a tournament that has been won. Ids are Discord's. */
export interface TitleResult {
  /** The same each time that this title is reported. */
  readonly id: string;
  readonly guildId: string;
  /** `season`, or the tournament's style, such as `knockout` or `arena`. */
  readonly kind: string;
  readonly winner: string;
  /** How many were in the tournament, or in the season's table of duels. */
  readonly entrants: number;
}

/** Called at least once for each title, and again for as long as it throws or rejects. */
export type OnTitle = (title: TitleResult) => unknown;

export const titleSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  kind: z.string(),
  winner: z.string(),
  entrants: z.int(),
}) satisfies z.ZodType<TitleResult>;

export const titleListeners = new Hook<(tx: Transaction, title: TitleResult) => void>();

/** Call in the transaction that decides it. */
export function reportTitle(tx: Transaction, title: TitleResult): void {
  for (const listener of tx.hooks(titleListeners)) listener(tx, title);
}

export const TITLE = "title";

/** Titles are few, so they share a lane. */
export const oweTitle = (tx: Transaction, title: TitleResult) => oweJob(tx, TITLE, TITLE, title);
