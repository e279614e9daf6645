import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import type { Context, Message } from "../../discord/reply.ts";
import type { FormatName } from "../../game/rules/format.ts";
import type { Pair } from "../../game/rules/move.ts";
import { HOUR, MINUTE, SECOND } from "../../runtime/clock.ts";
import { type Session, saveSession } from "../players/session.ts";
import { outOfBounds, pingable } from "../servers/guards.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { type Proposal, whyUnrated } from "./hooks.ts";
import { type DuelRecord, newMatch, type Unrated } from "./match.ts";
import { saveMatch } from "./save.ts";
import { refuse } from "./texts/index.ts";

/** How long an ordinary duel waits, apart from the server's clock. */
export const DUEL_PATIENCE = { idle: HOUR, inFirstRound: false };

export async function unratedReason(tx: Transaction, proposal: Proposal): Promise<Unrated | null> {
  const reasons = await Promise.all(tx.hooks(whyUnrated).map((ask) => ask(tx, proposal)));
  return reasons.find(Boolean) ?? null;
}

/** An ordinary duel, not yet saved. `known` is a reason not to rate it that was given earlier. */
export async function newDuel(
  tx: Transaction,
  visit: Visit,
  [first, second]: Pair<Session>,
  format: FormatName,
  known: Unrated | null = null,
): Promise<DuelRecord & { kind: "duel" }> {
  const [guildId, userIds] = [homeOf(visit), [first.userId, second.userId]];
  const { clock } = await serverOf(tx, guildId);
  return {
    ...newMatch(visit, tx.now),
    kind: "duel",
    format,
    players: [first.player, second.player],
    pending: null,
    keptWaiting: null,
    timing: { reply: clock * SECOND, ...DUEL_PATIENCE },
    stakes: null,
    unrated: known ?? (await unratedReason(tx, { guildId, format, userIds })),
    ratings: null,
    otherBoard: null,
  };
}

/** Both players must be free. */
export async function startDuel(tx: Transaction, duellists: Pair<Session>, duel: DuelRecord) {
  for (const session of duellists) saveSession(tx, { ...session, duel: duel.id });
  await saveMatch(tx, duel);
}

/** A refusal unless a board for two can be posted here. A duel may stay where it has `begun`. */
export async function unfitForDuel(ctx: Context, begun?: { channelId: string }) {
  const { canPostPublicly, alone, channelId } = ctx.interaction;
  if (alone) return refuse("rival-cannot-see");
  if (!canPostPublicly) return refuse("cannot-post-publicly");
  return begun?.channelId === channelId ? null : outOfBounds(ctx);
}

export const refuseInDuel = () => refuse("in-duel");

/** A duel that has just begun, and the user who had been waiting for it. */
export interface Meeting {
  readonly id: string;
  readonly waiting: string;
  readonly since: number;
}

/** A player who has waited longer than this may have looked away. */
const ATTENTION_SPAN = MINUTE;

/** The ping that tells a player who has waited that their duel has begun, if one is called for. */
export async function nudge(
  ctx: Context,
  { waiting, since }: Meeting,
  text: (mention: string) => string,
): Promise<Message | undefined> {
  const pings = ctx.tx.now - since > ATTENTION_SPAN ? await pingable(ctx, waiting) : [];
  return pings.length > 0 ? { content: text(userMention(waiting)), pings } : undefined;
}
