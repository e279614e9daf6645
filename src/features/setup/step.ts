import type { Transaction } from "../../db/transaction.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import { isBotAbsent, permissionNames } from "../servers/channels.ts";
import { outOfBounds } from "../servers/guards.ts";

/** One thing that setup offers to do, in the channel where it is asked. */
export interface SetupStep {
  /** One short word, which buttons carry: never change it. */
  readonly name: string;
  /** On the panel, from 1. */
  readonly place: number;
  label(t: Catalogue): string;
  /** What the server gets. */
  about(t: Catalogue): string;
  /** How it is set, in words, or null if it is not. One that is set is left alone. */
  current(ctx: Context, guildId: string): Promise<string | null>;
  /** Why it cannot be done here. */
  obstacle?(ctx: Context, guildId: string): Promise<Refusal | null>;
  /** Whether it would cost this server something, and so must be ticked on purpose. */
  startsUnticked?(tx: Transaction, guildId: string): Promise<boolean>;
  run(ctx: Context, guildId: string): Promise<void>;
}

/** What later features add to `/rps-admin setup`. Its one row of ticks holds five. */
export const setupSteps = new Hook<SetupStep>();

/** The obstacle of a step that posts in this channel for months to come. */
export async function unfitAsHome(ctx: Context): Promise<Refusal | null> {
  const { t, interaction } = ctx;
  const [absent, elsewhere] = await Promise.all([isBotAbsent(ctx), outOfBounds(ctx)]);
  if (absent) return refuse("servers", "bot-absent");
  if (elsewhere) return elsewhere;
  if (interaction.thread) return refuse("setup", "in-thread");
  return interaction.botLacks.length > 0
    ? refuse("setup", "cannot-post", { permissions: permissionNames(t, interaction.botLacks) })
    : null;
}
