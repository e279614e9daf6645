import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import type { Venue } from "../../discord/waits/waiting.ts";
import { isSlow } from "../../game/match/match.ts";
import { startClock } from "../../game/match/timing.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { type Pair, withSide } from "../../game/rules/move.ts";
import { waitUntil } from "../../game/wait.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { type Session, saveSession } from "../players/session.ts";
import { outOfBounds, unseenByOthers } from "../servers/guards.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { type Proposal, whyUnrated } from "./hooks.ts";
import { type DuelRecord, newMatch, type Unrated } from "./match.ts";
import { saveMatch } from "./save.ts";
import { seatOf } from "./seat.ts";
import { seatInSlow } from "./slow.ts";
import { refuse } from "./texts/index.ts";

/** A player who has waited longer than this for the duel to begin may have looked away, and is called. */
const ATTENTION_SPAN = MINUTE;

export async function unratedReason(tx: Transaction, proposal: Proposal): Promise<Unrated | null> {
  const reasons = await Promise.all(tx.hooks(whyUnrated).map((ask) => ask(tx, proposal)));
  return reasons.find(Boolean) ?? null;
}

/** An ordinary duel, not yet saved. `known` is a reason not to rate it that was given earlier. */
export async function newDuel(
  tx: Transaction,
  venue: Venue,
  [first, second]: Pair<Session>,
  format: FormatName,
  known: Unrated | null = null,
): Promise<DuelRecord & { kind: "duel" }> {
  const [guildId, userIds] = [homeOf(venue), [first.userId, second.userId]];
  const { clock } = await serverOf(tx, guildId);
  return {
    ...newMatch(venue, tx.now),
    kind: "duel",
    format,
    players: [first.player, second.player],
    pending: null,
    lead: 1,
    seenRounds: [0, 0],
    reminder: null,
    cue: null,
    series: null,
    seenAt: [tx.now, tx.now],
    clock: clock * SECOND,
    wait: waitUntil(tx.now),
    stakes: null,
    unrated: known ?? (await unratedReason(tx, { guildId, format, userIds })),
    ratings: null,
  };
}

/** Both players must be free, or for a slow duel have room. `waiting` agreed to it at `since`, and the other has just now. */
export async function startDuel(
  tx: Transaction,
  duellists: Pair<Session>,
  duel: DuelRecord,
  waiting: Session,
  since: number,
): Promise<void> {
  for (const session of duellists) {
    if (isSlow(duel)) await seatInSlow(tx, session, duel.id);
    else saveSession(tx, { ...session, duel: duel.id });
  }
  const seen = tx.now - since > ATTENTION_SPAN ? 0 : since;
  const seenAt = withSide(duel.seenAt, seatOf(duel, waiting.player).side, seen);
  await saveMatch(tx, startClock({ ...duel, seenAt }, tx.now));
}

/** A refusal unless a board for two can be posted here. A duel may stay where it has `begun`. */
export async function unfitForDuel(ctx: Context, begun?: { channelId: string }) {
  const { alone, channelId } = ctx.interaction;
  if (alone) return refuse("nobody-here");
  return unseenByOthers(ctx) ?? (begun?.channelId === channelId ? null : outOfBounds(ctx));
}

export const refuseInDuel = () => refuse("in-duel");
