import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import { type Interaction, type Visit, venueOf } from "../../discord/interaction.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { isRefusal, type Refusal, refuse } from "../../discord/refusal.ts";
import type { Pair } from "../../game/rules/move.ts";
import { fromNow } from "../../i18n/markup.ts";
import { newId } from "../../runtime/ids.ts";
import { startDuel, unratedReason } from "../matches/duel.ts";
import type { DuelOptions } from "../matches/hooks.ts";
import { liveDuel } from "../matches/seat.ts";
import { MOST_SLOW, whyNoRoom } from "../matches/slow.ts";
import { blocksOf, hasBlocked } from "../players/blocks.ts";
import { enrol, type Session, saveSession, sessionOf, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { type Challenge, challenges, LIVE_WITHIN, lapsesAt } from "./challenge.ts";
import { closeChallenge, pendingChallenges, relisted, shut } from "./closing.ts";
import { pauseOf, setPause } from "./pauses.ts";
import { isShownIn } from "./queue.ts";

export interface ChallengeTerms extends DuelOptions {
  readonly rematchOf?: string;
}

async function whyBarred(tx: Transaction, visit: Visit) {
  return (await isBarred(tx, homeOf(visit), visit.person.id)) ? refuseBarred() : null;
}

async function whyFull(tx: Transaction, session: Session, rival?: string) {
  const why = await whyNoRoom(tx, await relisted(tx, session), rival);
  return (
    why &&
    (why === "no-room" ? refuse("challenges", why, { most: MOST_SLOW }) : refuse("challenges", why))
  );
}

/** Opting out and blocking get one answer, so that a block is not revealed. */
export async function unwilling(
  tx: Transaction,
  visit: Visit,
  otherId: string,
): Promise<Refusal | null> {
  const { id } = visit.person;
  if (await isBarred(tx, homeOf(visit), otherId)) return refuse("challenges", "rival-barred");
  if (await hasBlocked(tx, id, otherId)) return refuse("challenges", "you-blocked");
  return (await hasBlocked(tx, otherId, id)) ? refuse("challenges", "not-accepting") : null;
}

async function unreachable(tx: Transaction, visit: Visit, targetId: string) {
  if (targetId === visit.person.id) return refuse("challenges", "challenge-self");
  if ((await blocksOf(tx, targetId)).everyone) return refuse("challenges", "not-accepting");
  const { until } = await pauseOf(tx, visit.person.id, await hashOf(tx, targetId));
  return (
    (await unwilling(tx, visit, targetId)) ??
    (until > tx.now ? refuse("challenges", "paused", { when: fromNow(until) }) : null)
  );
}

interface Issued {
  readonly challenge: Challenge;
  /** `repeat` is one that is waiting already, and `withheld` a new one within a day of the last. */
  readonly ping: "due" | "repeat" | "withheld";
}

const sameTerms = (a: Challenge, b: Challenge) =>
  a.format === b.format && a.stakes === b.stakes && a.unrated === b.unrated;

/**
 * `targetId` is null for a challenge that anyone may accept. A command to the member who is being
 * asked already brings that challenge back, on the terms now given if any are.
 */
export async function issueChallenge(
  tx: Transaction,
  visit: Interaction,
  targetId: string | null,
  terms: ChallengeTerms,
): Promise<Issued | Refusal> {
  const session = await enrol(tx, visit);
  const refusal =
    (targetId === null ? null : await unreachable(tx, visit, targetId)) ??
    (await whyBarred(tx, visit));
  if (refusal) return refusal;

  const format = terms.format ?? (await serverOf(tx, homeOf(visit))).format;
  const userIds = targetId === null ? [session.userId] : [session.userId, targetId];
  const proposal = { guildId: homeOf(visit), format, userIds };
  const target = targetId && (await hashOf(tx, targetId));
  const pending = await pendingTo(tx, session, target);
  // One that is followed has its own message and throws, and so stays in the server where it was made.
  const inherited = pending?.followed || terms.followedAs ? undefined : pending;
  const challenge: Challenge = {
    id: terms.followedAs ?? newId(),
    challenger: session.player,
    target,
    format,
    stakes: terms.stakes?.trim() || null,
    unrated: terms.rated === false ? "asked" : await unratedReason(tx, proposal),
    rematchOf: terms.rematchOf ?? null,
    sealed: inherited?.sealed ?? null,
    ...(terms.followedAs && { followed: true }),
    issuedAt: tx.now,
    closedAt: null,
    status: "open",
    ...NOT_SHOWN,
  };

  // One that Discord never posted cannot be withdrawn, and must not stand in the way.
  const repeated = pending !== undefined && pending.copies.length > 0;
  // A button repeats nothing, but does fetch a challenge to anyone from another channel.
  const inSight = repeated && (target !== null || isShownIn(pending, visit.channelId));
  if (inSight && visit.input.kind !== "command")
    return refuse("challenges", "challenge-pending", {
      when: fromNow(lapsesAt(pending)),
    });
  const bare = Object.values(terms).every((value) => value === undefined);
  if (repeated && inherited && (bare || sameTerms(pending, challenge)))
    return { challenge: pending, ping: "repeat" };

  if (inherited) await shut(tx, { ...inherited, copies: [], replaced: [] }, "replaced");
  else if (pending) await shut(tx, pending, "withdrawn");
  const rival = targetId === null ? undefined : await tx.get(sessions, targetId);
  const full = await whyFull(tx, session, rival?.player);
  if (full) return full;
  // It takes over the other's message, which will point to the new one.
  const { copies, replaced } = inherited ?? NOT_SHOWN;
  tx.put(challenges, challenge.id, { ...challenge, copies, replaced });
  const listed = await relisted(tx, session);
  saveSession(tx, { ...listed, challenges: [...listed.challenges, challenge.id] });
  const quiet =
    challenge.target && (await pauseOf(tx, session.userId, challenge.target)).quietUntil > tx.now;
  return { challenge, ping: repeated ? "repeat" : quiet ? "withheld" : "due" };
}

/** A player has one at most to each member, and one that is open to all. */
async function pendingTo(tx: Transaction, session: Session, target: Challenge["target"]) {
  return (await pendingChallenges(tx, session)).find((each) => each.target === target);
}

/** The challenge that has taken this one's place, if it is still waiting for the same answer. */
export async function successorOf(tx: Transaction, id: string) {
  const old = await tx.get(challenges, id);
  const challenger = old?.status === "replaced" && (await sessionOf(tx, old.challenger));
  return old && challenger ? pendingTo(tx, challenger, old.target) : undefined;
}

/** An open challenge, and what the visitor is to it. */
export async function approach(tx: Transaction, visit: Visit, id: string) {
  const challenge = await tx.get(challenges, id);
  const challenger = challenge?.status === "open" && (await sessionOf(tx, challenge.challenger));
  if (!challenge || !challenger) return refuse("challenges", "challenge-closed");
  const own = challenger.userId === visit.person.id;
  const invited = challenge.target === (await hashOf(tx, visit.person.id));
  return { challenge, challenger, own, invited };
}

export async function wouldBeSlow(tx: Transaction, challenge: Challenge, players: Pair<Session>) {
  const busy = (await liveDuel(tx, players[0])) ?? (await liveDuel(tx, players[1]));
  return (
    challenge.sealed !== null || busy !== undefined || tx.now - challenge.issuedAt > LIVE_WITHIN
  );
}

export async function acceptChallenge(
  tx: Transaction,
  visit: Visit,
  id: string,
): Promise<Refusal | null> {
  const found = await approach(tx, visit, id);
  if (isRefusal(found)) return found;
  const { challenge, challenger } = found;
  if (found.own) return refuse("challenges", "own-challenge");
  if (challenge.target !== null && !found.invited)
    return refuse("challenges", "not-your-challenge");

  const session = await enrol(tx, visit);
  const barred = await whyBarred(tx, visit);
  if (barred) return barred;
  const refusal = await unwilling(tx, visit, challenger.userId);
  // Whoever posts an open challenge is plainly accepting some, so any other answer would reveal a block.
  const ownBlock = await hasBlocked(tx, session.userId, challenger.userId);
  if (refusal)
    return challenge.target === null && !ownBlock ? refuse("challenges", "cannot-take") : refusal;

  const { format, stakes, unrated, sealed, issuedAt, copies, replaced, revision } = challenge;
  tx.put(challenges, id, undefined);
  await setPause(tx, challenger.userId, await hashOf(tx, session.userId), null);
  // If they challenged each other, this duel answers both, and neither has been turned down.
  const crossed = await pendingTo(tx, session, await hashOf(tx, challenger.userId));
  // But taking up a challenge to anyone does not answer one that has something riding on it.
  const apart = challenge.target === null && (crossed?.followed || crossed?.stakes);
  if (crossed && !apart) await shut(tx, crossed, "withdrawn");
  const players = [await relisted(tx, challenger), await relisted(tx, session)] as const;

  const slow = await wouldBeSlow(tx, challenge, players);
  const full = slow && (await whyFull(tx, players[1], challenger.player));
  if (full) return full;
  await startDuel(tx, {
    venue: venueOf(visit),
    players,
    format,
    pace: slow ? "slow" : "live",
    stakes,
    unrated,
    followed: challenge.followed,
    agreedAt: [issuedAt, tx.now],
    sealed,
    inherits: { id, copies, replaced, revision },
  });
  return null;
}

/** The target declines; the challenger withdraws. */
export async function turnDown(tx: Transaction, visit: Visit, id: string): Promise<Refusal | null> {
  const found = await approach(tx, visit, id);
  if (isRefusal(found)) return found;
  if (!found.own && !found.invited) return refuse("challenges", "not-your-challenge");
  await closeChallenge(tx, found.challenge, found.own ? "withdrawn" : "declined");
  return null;
}
