import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import {
  type Bracket,
  championOf,
  isFinished,
  type Seed,
  winnerOf,
} from "../../game/bracket/bracket.ts";
import { afterDuel, seededBracket, verdictOf, withPairing } from "../../game/bracket/knockout.ts";
import type { Result } from "../../game/match/match.ts";
import { progressOf } from "../../game/match/replay.ts";
import { startClock } from "../../game/match/timing.ts";
import { FORMATS } from "../../game/rules/format.ts";
import { scoreText, seenFrom } from "../../game/rules/score.ts";
import { type DuelRecord, type MatchRecord, matches } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { noteDuelsChannel } from "../seasons/schedule.ts";
import { close, crown } from "../tournaments/closing.ts";
import { type Fixture, released } from "../tournaments/fixtures.ts";
import { byRating } from "../tournaments/lobby.ts";
import { isByChoice } from "../tournaments/tournament.ts";
import { cupCalls } from "./calls.ts";
import { withoutClashes } from "./clashes.ts";
import { type Cup, cups, duelOf, inPlay, notCheckedIn } from "./cup.ts";
import { cupThread } from "./thread.ts";

const withoutChecks = (bracket: Bracket | null) =>
  JSON.stringify(bracket, (field, value) => (field === "checkedAt" ? undefined : value));

/** Redraws the boards that offer Ready for a pairing that will not be played again. */
async function withdrawOffers(tx: Transaction, cup: Cup): Promise<Cup> {
  const isOpen = (index: number) => !cup.ended && cup.bracket?.pairings[index]?.state !== "done";
  for (const { match: id, index } of cup.undecided) {
    const match = !isOpen(index) && (await tx.getIfSound(matches, id));
    if (match) revise(tx, matches, match);
  }
  return { ...cup, undecided: cup.undecided.filter(({ index }) => isOpen(index)) };
}

/** Every change to a bracket comes through here: it calls the pairings due, and crowns the champion. */
export async function advance(tx: Transaction, tournament: Cup, decided: Bracket) {
  const bracket = await withoutClashes(tx, tournament, decided);
  const next = await withdrawOffers(tx, { ...tournament, bracket });
  cupThread.open(tx, next);
  oweCalls(tx, cupCalls, next);

  if (isFinished(bracket)) return crown(tx, next, titleHolder(next, championOf(bracket)));
  // Looking in on a pairing changes nothing that shows.
  if (withoutChecks(bracket) === withoutChecks(tournament.bracket)) tx.put(cups, next.id, next);
  else revise(tx, cups, next);
}

/** Only someone who has thrown can take the title. */
function titleHolder({ entrants, proven }: Cup, seed: Seed | null): string | null {
  return (seed !== null && proven.includes(seed) && entrants[seed]) || null;
}

export async function tidyUp(tx: Transaction, closed: Cup): Promise<void> {
  tx.put(cups, closed.id, await withdrawOffers(tx, closed));
  oweCalls(tx, cupCalls, closed);
  // The pairings being played carry on as ordinary duels. After an outage, their own waits end them.
  for (const match of await inPlay(tx, closed)) {
    const duel = released(match);
    await saveMatch(tx, isByChoice(closed.ended?.why) ? startClock(duel, tx.now) : duel);
  }
}

/** The bracket, with each pairing whose match is damaged or gone due again. */
export async function checked(tx: Transaction, start: Bracket): Promise<Bracket> {
  let bracket = start;
  for (const [index, pairing] of start.pairings.entries()) {
    if (pairing.state !== "playing") continue;
    bracket = (await duelOf(tx, pairing))
      ? withPairing(bracket, index, { ...pairing, checkedAt: tx.now })
      : afterDuel(bracket, index, null, tx.now);
  }
  return bracket;
}

export async function seedBracket(tx: Transaction, lobby: Cup, players: readonly string[]) {
  const entrants = await byRating(tx, lobby.guildId, players);
  const missedCheckIn = notCheckedIn(lobby);
  const seeded = { ...lobby, entrants, missedCheckIn, checkIn: null, begun: true };
  await advance(tx, seeded, seededBracket(entrants.length, tx.now));
}

/** The winner's first, of a match that was played to its end. */
function finalScore(match: MatchRecord, { ending, winner }: Result): string | null {
  if (ending !== "played" || winner === null) return null;
  return scoreText(FORMATS[match.format], seenFrom(winner, progressOf(match).score));
}

export async function pairingEnded(
  tx: Transaction,
  { index, tournament: id }: Fixture<{ index: number }>,
  match: DuelRecord,
  result: Result,
) {
  const tournament = await tx.getIfSound(cups, id);
  if (!tournament?.bracket || tournament.ended) return;
  if (result.ending === "interrupted") return close(tx, tournament, "unreachable");
  // Not its thread, which is soon out of sight.
  await noteDuelsChannel(tx, match, result, tournament.channelId);
  const bracket = afterDuel(
    tournament.bracket,
    index,
    verdictOf(result, finalScore(match, result)),
    tx.now,
  );
  const pairing = bracket.pairings[index];
  const threw = match.rounds !== "" || result.winner !== null;
  const winner = winnerOf(pairing);
  const won = threw && winner !== null ? [winner] : [];
  const replayed = pairing?.state === "done" ? [] : [{ match: match.id, index }];
  const proven = [...tournament.proven, ...won];
  const undecided = [...tournament.undecided, ...replayed];
  await advance(tx, { ...tournament, proven, undecided }, bracket);
}
