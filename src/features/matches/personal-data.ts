import { ownedBy, readOwned } from "../../db/indexes.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { chosenRounds } from "../../game/match/match.ts";
import { eachSide } from "../../game/rules/move.ts";
import { DELETED_PLAYER, type Session } from "../players/session.ts";
import { exportThrows } from "../players/throws.ts";
import { resign } from "./actions.ts";
import { careers, rivalries, tallyFor } from "./career.ts";
import { type MatchRecord, matches } from "./match.ts";
import { liveDuels, seatOf } from "./seat.ts";

/** Keeps the file within Discord's 10 MiB and the answer within its 3 s. */
const MOST_MATCHES = 900;

/** Built field by field, so that no token, live seed, pending throw or rival's name can slip in. */
function describeMatch(match: MatchRecord, player: string) {
  const { side } = seatOf(match, player);
  const { result } = match;
  return {
    id: match.id,
    format: match.format,
    against: match.kind === "solo" ? `computer (${match.computer.level})` : "a member",
    server: match.venue.guildId,
    channel: match.venue.channelId,
    started: new Date(match.startedAt),
    stakes: match.kind === "solo" ? null : match.stakes,
    ...exportThrows(chosenRounds(match), side),
    result: result && {
      ending: result.ending,
      won: result.winner === side,
      at: new Date(result.at),
    },
  };
}

export async function exportMatches(tx: Transaction, { player }: Session): Promise<object> {
  const newest = await tx.range(ownedBy(player), { descending: true, limit: MOST_MATCHES });
  const ids = newest.map(readOwned).filter(({ table }) => table === matches.name);
  const played = await Promise.all(ids.map(({ id }) => tx.getIfSound(matches, id)));
  return {
    career: (await tx.get(careers, player)) ?? null,

    headToHead: (await recordsOf(tx, rivalries, player)).map((each) => tallyFor(player, each)),
    matches: played.flatMap((match) => (match ? [describeMatch(match, player)] : [])),
    olderMatchesLeftOut: (await tx.countAbove(ownedBy(player), 0)) - ids.length,
  };
}

/** So that deletion is no way out of a duel. */
export async function loseLiveDuels(tx: Transaction, session: Session): Promise<void> {
  for (const duel of await liveDuels(tx, session)) await resign(tx, seatOf(duel, session.player));
}

/** A duel is the rival's record too, so it stays, without the stakes that might name someone. */
export async function leaveMatch(tx: Transaction, id: string, player: string): Promise<void> {
  const match = await tx.getIfSound(matches, id);
  if (!match) return;
  if (match.kind === "solo") return tx.put(matches, id, undefined);
  const left = eachSide((side) =>
    match.players[side] === player ? DELETED_PLAYER : match.players[side],
  );
  const wanted = left.some((each) => each !== DELETED_PLAYER);
  tx.put(matches, id, wanted ? { ...match, players: left, stakes: null, cue: null } : undefined);
}
