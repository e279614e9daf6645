import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { SECOND } from "../../runtime/clock.ts";
import { liveDuels } from "../matches/seat.ts";
import { whyNoRoom } from "../matches/slow.ts";
import { enrol, sessionOf, sessions } from "../players/session.ts";
import { unwilling, wouldBeSlow } from "./actions.ts";
import { type Challenge, challenges } from "./challenge.ts";
import { shut } from "./closing.ts";
import { openIn } from "./queue.ts";

// Two challenges to anyone meet, live or slow: friends who are seldom online together would
// otherwise leave them side by side.

const DOUBLE_CLICK = 2 * SECOND;

/** Open to anyone, with nothing riding on it that a member should read first. */
export const isCasual = ({ target, stakes, followed }: Challenge) =>
  target === null && stakes === null && !followed;

const alike = (a: Challenge, b: Challenge) =>
  a.format === b.format && (a.unrated === "asked") === (b.unrated === "asked");

/**
 * The challenge that the visitor's own meets: the newest, whose maker is likeliest to be there. One
 * that they may not play is passed over without a word, so that a block is not revealed.
 */
export async function counterpartOf(tx: Transaction, visit: Visit, own: Challenge) {
  if (!isCasual(own)) return undefined;
  const session = await enrol(tx, visit);
  for (const theirs of (await openIn(tx, visit.channelId)).toReversed()) {
    if (theirs.challenger === own.challenger || !isCasual(theirs) || !alike(own, theirs)) continue;
    const rival = await sessionOf(tx, theirs.challenger);
    if (!rival || (await unwilling(tx, visit, rival.userId))) continue;
    // Their own challenge gives up its place to the duel.
    const freed = { ...session, challenges: session.challenges.filter((id) => id !== own.id) };
    const slow = await wouldBeSlow(tx, theirs, [rival, session]);
    if (!slow || !(await whyNoRoom(tx, freed, rival.player))) return theirs;
  }
  return undefined;
}

/** For a challenge that has met another. One that was never seen leaves no trace. */
export async function standDown(tx: Transaction, id: string): Promise<void> {
  const own = await tx.get(challenges, id);
  if (own && own.copies.length > 0) await shut(tx, own, "withdrawn");
  else tx.put(challenges, id, undefined);
}

/** Whether this is the second half of a double click, whose first has found a rival. */
export async function hasJustMet(tx: Transaction, { person, channelId }: Visit) {
  const session = await tx.get(sessions, person.id);
  return (await liveDuels(tx, session)).some(
    ({ players, venue, startedAt }) =>
      players[1] === session?.player &&
      venue.channelId === channelId &&
      tx.now - startedAt < DOUBLE_CLICK,
  );
}
