import type { Transaction } from "../../db/transaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { Hook } from "../../runtime/hooks.ts";
import type { DuelRecord } from "../matches/match.ts";

/** A `followed` challenge has closed without a duel. */
export const cameToNothing = new Hook<
  (tx: Transaction, id: string, ending: "declined" | "withdrawn" | "lapsed") => Promise<void>
>();

/** The last word on the duel that a `followed` challenge has become. A refusal undoes it. */
export const objections = new Hook<(ctx: Context, duel: DuelRecord) => Promise<Refusal | null>>();

/** Whether a challenge to anyone, with no stakes, is advertised in the visitor's channel. */
export const advertising = new Hook<(ctx: Context) => Promise<boolean>>();

/** The members whom the visitor's advertised challenge should ping. */
export const invitations = new Hook<(ctx: Context) => Promise<string[]>>();
