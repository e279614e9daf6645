import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import type { Context } from "../../discord/reply.ts";
import { type Cue, oweCalls } from "../../discord/waits/calls.ts";
import { watchDowntime } from "../../discord/waits/downtime.ts";
import type { Waiting } from "../../discord/waits/waiting.ts";
import { ended, isSlow, type Result, resigned } from "../../game/match/match.ts";
import { progressOf } from "../../game/match/replay.ts";
import { afterThrow } from "../../game/match/throw.ts";
import { afterDeadline } from "../../game/match/timing.ts";
import { isCalled, turnEndsAt, withResultCall } from "../../game/match/turns.ts";
import { FORMATS } from "../../game/rules/format.ts";
import type { Move, Side } from "../../game/rules/move.ts";
import { scoreText } from "../../game/rules/score.ts";
import { awaitsCall } from "../../game/wait.ts";
import { sessionOf } from "../players/session.ts";
import { reportResult } from "../results/report.ts";
import type { GameResult } from "../results/result.ts";
import { matchCalls } from "./calls.ts";
import { recordResult, seriesAfter } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type DuelRecord, type MatchRecord, matches } from "./match.ts";
import { noteThrown, type Seat } from "./seat.ts";
import { maySlow, seatInSlow } from "./slow.ts";

export const cueOf = ({ tx, interaction: { token, channelId } }: Context): Cue => ({
  token,
  tokenAt: tx.now,
  channelId,
});

/** By a side that need not wait. */
export async function makeThrow(ctx: Context, { match, side }: Seat, move: Move) {
  const { tx } = ctx;
  await noteThrown(ctx, match);
  const thrown = afterThrow(match, side, move, tx.now);
  if (thrown.kind === "arena" && thrown.pending) {
    // The rival's own board is still true, and is not worth a request.
    tx.put(matches, thrown.id, thrown);
    return thrown;
  }
  return saveMatch(tx, thrown, cueOf(ctx));
}

export function resign(tx: Transaction, { match, side }: Seat, cue?: Cue): Promise<MatchRecord> {
  return saveMatch(tx, resigned(match, side, tx.now), cue);
}

export const matchWaiting: Waiting<MatchRecord> = {
  ...matchCalls,
  /** Only this ends a duel on time, so a throw counts for as long as it has not committed. */
  async ring(tx, match, judge) {
    if (match.result) return tx.put(matches, match.id, undefined);
    if (match.kind === "solo") return saveMatch(tx, ended(match, "lapsed", null, tx.now));
    const next = afterDeadline(match, tx.now, judge, await maySlow(tx, match));
    if (!isSlow(next) || next.result) return saveMatch(tx, next);
    if (!isSlow(match)) return slowDown(tx, next);
    if (isCalled(match) && turnEndsAt(next) !== turnEndsAt(match)) return saveMatch(tx, next);
    // A new board is on its way, so the old one is not worth an edit.
    tx.put(matches, next.id, next);
    return keepCalling(tx, next, null);
  },
};

async function slowDown(tx: Transaction, duel: DuelRecord): Promise<void> {
  for (const player of duel.players) {
    const session = await sessionOf(tx, player);
    if (session) await seatInSlow(tx, session, duel.id);
  }
  // Its call goes without saying that time ran out, since the duel goes on.
  await saveMatch(tx, { ...duel, calls: duel.calls.map((call) => ({ ...call, serves: [] })) });
}

async function keepCalling(tx: Transaction, match: MatchRecord, cue: Cue | null): Promise<void> {
  if (match.kind === "solo") return;
  if (isCalled(match) && awaitsCall(match.wait)) await watchDowntime(tx);
  oweCalls(tx, matchCalls, match, cue ?? match.cue);
}

/** What a duel gains as it ends. */
async function concluded(
  tx: Transaction,
  match: MatchRecord,
  voidedBy?: Side,
): Promise<MatchRecord> {
  if (match.kind === "solo" || !match.result) return match;
  const duel = { ...match, series: await seriesAfter(tx, match, match.result) };
  return isSlow(duel) ? withResultCall(duel, tx.now, voidedBy) : duel;
}

/** Every change that a board must show comes through here, and so every way of ending a match does. */
export async function saveMatch(
  tx: Transaction,
  changed: MatchRecord,
  cue: Cue | null = null,
  voidedBy?: Side,
): Promise<MatchRecord> {
  const match = revise(tx, matches, await concluded(tx, changed, voidedBy));
  await keepCalling(tx, match, cue);
  if (!match.result) return match;
  await recordResult(tx, match, match.result);
  for (const listener of tx.hooks(matchEnded)) await listener(tx, match, match.result);
  // A listener may have left data on it.
  const finished = (await tx.get(matches, match.id)) ?? match;
  await reportResult(tx, describeResult(finished, match.result));
  return finished;
}

function describeResult(match: MatchRecord, { ending, winner }: Result): GameResult {
  const { id, kind, venue, players } = match;
  const duel = match.kind === "solo" ? null : match;
  return {
    id,
    kind,
    guildId: venue.guildId,
    channelId: venue.channelId,
    players: duel ? players : [players[0]],
    winner: winner === null ? null : players[winner],
    ending,
    score: scoreText(FORMATS[match.format], progressOf(match).score),
    stakes: duel?.stakes ?? null,
    rated: Boolean(duel?.ratings),
  };
}
