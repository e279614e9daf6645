import type { Transaction } from "../../db/transaction.ts";
import type { Shown } from "../../discord/messages/message-ref.ts";
import { refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import type { Venue } from "../../discord/waits/waiting.ts";
import { isSlow } from "../../game/match/match.ts";
import { startClock } from "../../game/match/timing.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { eachSide, type Move, type Pair } from "../../game/rules/move.ts";
import { waitUntil } from "../../game/wait.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { type Session, saveSession } from "../players/session.ts";
import { outOfBounds, unseenByOthers } from "../servers/guards.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { type Proposal, whyUnrated } from "./hooks.ts";
import { type DuelRecord, newMatch, type Unrated } from "./match.ts";
import { saveMatch } from "./save.ts";
import { seatInSlow } from "./slow.ts";

/** A player who has waited longer than this for the duel to begin may have looked away, and is called. */
const ATTENTION_SPAN = MINUTE;

export async function unratedReason(tx: Transaction, proposal: Proposal): Promise<Unrated | null> {
  const reasons = await Promise.all(tx.hooks(whyUnrated).map((ask) => ask(tx, proposal)));
  return reasons.find(Boolean) ?? null;
}

/** How one duel differs from another, in its rules and its boards. */
export type Terms = Pick<DuelRecord, "pace" | "private" | "compulsory" | "event" | "followed">;

const FRIENDLY: Terms = { pace: "live", private: false, compulsory: false, event: null };

export interface DuelStart extends Partial<Terms> {
  readonly venue: Venue;
  readonly players: Pair<Session>;
  readonly format: FormatName;
  readonly stakes?: string | null;
  /** A reason not to rate it that was given earlier. */
  readonly unrated?: Unrated | null;
  /** In milliseconds, for where the server's clock is longer. */
  readonly longestClock?: number;
  /** When each agreed to it, if not just now. */
  readonly agreedAt?: Pair<number>;
  /** What the first player has thrown ahead, for a slow duel. */
  readonly sealed?: readonly Move[] | null;
  /** The id and the messages that it takes over. */
  readonly inherits?: Partial<Shown>;
}

/** The record, before its clock starts. */
export async function newDuel(tx: Transaction, start: DuelStart): Promise<DuelRecord> {
  const {
    venue,
    players,
    format,
    stakes,
    unrated,
    longestClock,
    agreedAt,
    sealed,
    inherits,
    ...terms
  } = start;
  const [guildId, userIds] = [homeOf(venue), players.map(({ userId }) => userId)];
  const { clock } = await serverOf(tx, guildId);
  const assigned = terms.compulsory && terms.pace === "slow";
  const seen = (at = assigned ? 0 : tx.now) => (tx.now - at > ATTENTION_SPAN ? 0 : at);
  return {
    kind: "duel",
    ...newMatch(venue, tx.now),
    ...inherits,
    ...FRIENDLY,
    ...terms,
    format,
    players: eachSide((side) => players[side].player),
    pending: sealed?.length ? { side: 0, moves: sealed } : null,
    seenRounds: [0, 0],
    reminder: null,
    cue: null,
    series: null,
    seenAt: eachSide((side) => seen(agreedAt?.[side])),
    clock: Math.min(clock * SECOND, longestClock ?? Infinity),
    wait: waitUntil(tx.now),
    stakes: stakes ?? null,
    unrated: unrated ?? (await unratedReason(tx, { guildId, format, userIds })),
    ratings: null,
  };
}

/** Every duel begins here. Both players must be free, or have room for a slow duel that is not assigned. */
export async function startDuel(tx: Transaction, start: DuelStart): Promise<DuelRecord> {
  const duel = startClock(await newDuel(tx, start), tx.now);
  for (const session of start.players) {
    if (isSlow(duel)) await seatInSlow(tx, session, duel.id);
    else saveSession(tx, { ...session, duel: duel.id });
  }
  await saveMatch(tx, duel);
  return duel;
}

/** A refusal unless a board for two can be posted here. A duel may stay where it has `begun`. */
export async function unfitForDuel(ctx: Context, begun?: { channelId: string }) {
  const { alone, channelId } = ctx.interaction;
  if (alone) return refuse("matches", "nobody-here");
  return unseenByOthers(ctx) ?? (begun?.channelId === channelId ? null : outOfBounds(ctx));
}

export const refuseInDuel = () => refuse("matches", "in-duel");
