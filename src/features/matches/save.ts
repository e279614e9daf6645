import type { Transaction } from "../../db/transaction.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { revise } from "../../discord/messages/jobs.ts";
import type { Context } from "../../discord/reply.ts";
import { type Cue, oweCalls } from "../../discord/waits/calls.ts";
import type { Waiting } from "../../discord/waits/waiting.ts";
import { ended, type Result, resigned } from "../../game/match/match.ts";
import { progressOf } from "../../game/match/replay.ts";
import { afterThrow } from "../../game/match/throw.ts";
import { afterDeadline, awaitedIn } from "../../game/match/timing.ts";
import { FORMATS } from "../../game/rules/format.ts";
import type { Move } from "../../game/rules/move.ts";
import { scoreText } from "../../game/rules/score.ts";
import { reportResult } from "../results/report.ts";
import type { GameResult } from "../results/result.ts";
import { callToThrow } from "./calls.ts";
import { recordResult } from "./career.ts";
import { matchEnded } from "./hooks.ts";
import { type DuelRecord, type MatchRecord, matches } from "./match.ts";
import { boardScreen } from "./screen.ts";
import type { Seat } from "./seat.ts";

/** For the round being played, by a side that can throw. */
export function makeThrow({ tx, interaction }: Context, { match, side }: Seat, move: Move) {
  const { token, channelId } = interaction;
  return saveMatch(tx, afterThrow(match, side, move, tx.now), {
    token,
    tokenAt: tx.now,
    channelId,
  });
}

export function resign(tx: Transaction, { match, side }: Seat): Promise<MatchRecord> {
  return saveMatch(tx, resigned(match, side, tx.now));
}

const liveDuelIn = (match: MatchRecord) => (match.kind === "solo" || match.result ? null : match);

/** The awaited players, with those whom the call is for first. */
function awaitedOf(duel: DuelRecord | null) {
  const sides = duel ? awaitedIn(duel).map(({ seat }) => seat) : [];
  const called = sides.filter((side) => duel?.wait.call?.to.includes(side));
  return { called, all: [...new Set([...called, ...sides])] };
}

export const matchWaiting: Waiting<MatchRecord> = {
  screen: boardScreen,
  waits(match) {
    const duel = liveDuelIn(match);
    return new Map(duel && [["", duel.wait]]);
  },
  withWait: (match, _, wait) => ({ ...match, wait }),
  venue: ({ venue }) => venue,
  // Each is called where they were last playing, which their rival cannot move.
  boards: (match) =>
    awaitedOf(liveDuelIn(match)).all.map((side) => ({ side, copy: copyFor(match, side) })),
  compose(tx, match, _, deadline) {
    const players = awaitedOf(liveDuelIn(match)).called.map((side) => match.players[side]);
    return callToThrow(tx, match.venue, players, deadline);
  },
  showsDeadline: () => true,
  /** Only this ends a duel on time, so a throw counts for as long as it has not committed. */
  async ring(tx, match, judge) {
    if (match.result) return tx.put(matches, match.id, undefined);
    if (match.kind === "solo") return saveMatch(tx, ended(match, "lapsed", null, tx.now));
    return saveMatch(tx, afterDeadline(match, tx.now, judge));
  },
};

/** Every change to a live match comes through here, and so every way of ending one does. */
export async function saveMatch(
  tx: Transaction,
  changed: MatchRecord,
  cue: Cue | null = null,
): Promise<MatchRecord> {
  const match = revise(tx, matches, changed);
  oweCalls(tx, matchWaiting, match, cue);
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
