import { ownedBy, readOwned } from "../../db/indexes.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { championOf } from "../../game/bracket/bracket.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { rivalOf } from "../../game/rules/move.ts";
import { pendingChallenge } from "../challenges/actions.ts";
import { blocksOf } from "../players/blocks.ts";
import { sessions } from "../players/session.ts";
import { standings } from "../standings/standing.ts";
import { type Tournament, tournaments } from "../tournaments/tournament.ts";
import { careers, rivalries, tallyFor } from "./career.ts";
import { type MatchRecord, matches } from "./match.ts";
import { seatOf } from "./seat.ts";

/** Keeps the file within Discord's 10 MiB and the answer within its 3 s. */
const MOST_MATCHES = 900;

/** Built field by field, so that no token, live seed, pending throw or rival's name can slip in. */
function describeMatch(match: MatchRecord, player: string) {
  const { side } = seatOf(match, player);
  const rounds = readRounds(match.rounds);
  const { result } = match;
  return {
    id: match.id,
    format: match.format,
    against: match.computer ? `computer (${match.computer.level})` : "a member",
    server: match.venue.guildId,
    channel: match.venue.channelId,
    started: new Date(match.startedAt),
    stakes: match.duel?.stakes ?? null,
    yourThrows: rounds.map((throws) => throws[side][0]).join(""),
    theirThrows: rounds.map((throws) => throws[rivalOf(side)][0]).join(""),
    result: result && {
      ending: result.ending,
      won: result.winner === side,
      at: new Date(result.at),
    },
  };
}

function describeTournament(tournament: Tournament, player: string) {
  const { id, name, format, guildId, openedAt, organiser, entrants, bracket } = tournament;
  const seed = entrants.indexOf(player);
  return {
    id,
    name,
    format,
    server: guildId,
    opened: new Date(openedAt),
    organised: organiser === player,
    entered: seed >= 0,
    seed: bracket && seed >= 0 ? seed + 1 : null,
    won: bracket !== null && championOf(bracket) === seed,
  };
}

/** What is stored about a user, as JSON data. */
export async function exportData(tx: Transaction, userId: string): Promise<object> {
  const { everyone: refusesChallenges, blocked } = await blocksOf(tx, userId);
  const blockedMembers = blocked.length;
  const session = await tx.get(sessions, userId);
  if (!session) return { userId, refusesChallenges, blockedMembers };

  const { player } = session;
  const newest = await tx.range(ownedBy(player), { descending: true, limit: MOST_MATCHES });
  const ids = newest.map(readOwned).filter(({ table }) => table === matches.name);
  const played = await Promise.all(ids.map(({ id }) => tx.get(matches, id)));
  const challenge = await pendingChallenge(tx, session);
  return {
    userId,
    name: session.name,
    nicknames: session.nicknames,
    refusesChallenges,
    hiddenFromStandings: session.hidden,
    blockedMembers,
    pendingChallenge: challenge ? { format: challenge.format, stakes: challenge.stakes } : null,
    career: (await tx.get(careers, player)) ?? null,
    standings: await recordsOf(tx, standings, player),
    headToHead: (await recordsOf(tx, rivalries, player)).map((each) => tallyFor(player, each)),
    tournaments: (await recordsOf(tx, tournaments, player)).map((each) =>
      describeTournament(each, player),
    ),
    matches: played.flatMap((match) => (match ? [describeMatch(match, player)] : [])),
    olderMatchesLeftOut: (await tx.countAbove(ownedBy(player), 0)) - ids.length,
  };
}
