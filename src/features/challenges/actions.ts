import { alarm } from "../../db/alarm.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Interaction, Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { isRefusal, type Refusal } from "../../discord/refusal.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { newId } from "../../runtime/ids.ts";
import { newDuel, refuseInDuel, startDuel, unratedReason } from "../matches/duel.ts";
import { liveDuel } from "../matches/seat.ts";
import { blocksOf, hasBlocked } from "../players/blocks.ts";
import { enrol, type Session, saveSession, sessionOf, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { CHALLENGE_LASTS, type Challenge, challenges, challengesTo } from "./challenge.ts";
import { pause, pausedUntil } from "./pauses.ts";
import { refuse } from "./texts/index.ts";

export interface ChallengeTerms {
  readonly format?: FormatName;
  readonly rated?: boolean;
  readonly stakes?: string;
  readonly rematchOf?: string;
}

/** Why the visitor cannot enter a duel here, if they cannot. */
async function unfitToDuel(tx: Transaction, visit: Visit, session: Session) {
  if (await isBarred(tx, homeOf(visit), session.userId)) return refuseBarred();
  return (await liveDuel(tx, session)) ? refuseInDuel() : null;
}

/** Opting out and blocking get one answer, so that a block is not revealed. */
async function unwilling(tx: Transaction, visit: Visit, otherId: string): Promise<Refusal | null> {
  const { id } = visit.person;
  if (await isBarred(tx, homeOf(visit), otherId)) return refuse("rival-barred");
  if (await hasBlocked(tx, id, otherId)) return refuse("you-blocked");
  return (await hasBlocked(tx, otherId, id)) ? refuse("not-accepting") : null;
}

async function unreachable(tx: Transaction, visit: Visit, targetId: string) {
  if (targetId === visit.person.id) return refuse("challenge-self");
  if ((await blocksOf(tx, targetId)).everyone) return refuse("not-accepting");
  const until = await pausedUntil(tx, visit.person.id, await hashOf(tx, targetId));
  return (
    (await unwilling(tx, visit, targetId)) ?? (until > tx.now ? refuse("paused", until) : null)
  );
}

export async function pendingChallenge(tx: Transaction, session: Session) {
  return tx.getIfSound(challenges, session.challenge);
}

const sameTerms = (a: Challenge, b: Challenge) =>
  a.format === b.format && a.stakes === b.stakes && a.unrated === b.unrated;

/**
 * `targetId` is null for a challenge that anyone may accept. A command to the member who is being
 * asked already brings that challenge back, on the terms now given if any are, and is `repeated`.
 */
export async function issueChallenge(
  tx: Transaction,
  visit: Interaction,
  targetId: string | null,
  terms: ChallengeTerms,
): Promise<{ readonly challenge: Challenge; readonly repeated: boolean } | Refusal> {
  const session = await enrol(tx, visit);
  const refusal =
    (targetId === null ? null : await unreachable(tx, visit, targetId)) ??
    (await unfitToDuel(tx, visit, session));
  if (refusal) return refusal;
  if (targetId && (await liveDuel(tx, await tx.get(sessions, targetId))))
    return refuse("rival-in-duel");

  const format = terms.format ?? (await serverOf(tx, homeOf(visit))).format;
  const userIds = targetId === null ? [session.userId] : [session.userId, targetId];
  const proposal = { guildId: homeOf(visit), format, userIds };
  const challenge: Challenge = {
    id: newId(),
    challenger: session.player,
    target: targetId && (await hashOf(tx, targetId)),
    format,
    stakes: terms.stakes?.trim() || null,
    unrated: terms.rated === false ? "asked" : await unratedReason(tx, proposal),
    rematchOf: terms.rematchOf ?? null,
    issuedAt: tx.now,
    status: "open",
    ...NOT_SHOWN,
  };

  const pending = await pendingChallenge(tx, session);
  // One that Discord never posted cannot be withdrawn, and must not stand in the way.
  const repeated = pending !== undefined && pending.copies.length > 0;
  if (repeated && (pending.target !== challenge.target || visit.input.kind !== "command"))
    return refuse("challenge-pending", pending.issuedAt + CHALLENGE_LASTS);
  const bare = Object.values(terms).every((value) => value === undefined);
  if (repeated && (bare || sameTerms(pending, challenge))) return { challenge: pending, repeated };

  if (pending) shut(tx, { ...pending, copies: [], replaced: [] }, "replaced");
  // It takes over the other's message, which will point to the new one.
  const { copies, replaced } = pending ?? NOT_SHOWN;
  tx.put(challenges, challenge.id, { ...challenge, copies, replaced });
  saveSession(tx, { ...session, challenge: challenge.id });
  return { challenge, repeated };
}

/** The challenge that has taken this one's place, if it is still waiting for the same answer. */
export async function successorOf(tx: Transaction, id: string) {
  const old = await tx.get(challenges, id);
  const challenger = old?.status === "replaced" && (await sessionOf(tx, old.challenger));
  const pending = challenger ? await pendingChallenge(tx, challenger) : undefined;
  return pending?.target === old?.target ? pending : undefined;
}

/** An open challenge, and what the visitor is to it. */
async function approach(tx: Transaction, visit: Visit, id: string) {
  const challenge = await tx.get(challenges, id);
  const challenger = challenge?.status === "open" && (await sessionOf(tx, challenge.challenger));
  if (!challenge || !challenger) return refuse("challenge-closed");
  const own = challenger.userId === visit.person.id;
  const invited = challenge.target === (await hashOf(tx, visit.person.id));
  return { challenge, challenger, own, invited };
}

export async function acceptChallenge(
  tx: Transaction,
  visit: Visit,
  id: string,
): Promise<Refusal | null> {
  const found = await approach(tx, visit, id);
  if (isRefusal(found)) return found;
  const { challenge, challenger } = found;
  if (found.own) return refuse("own-challenge");
  if (challenge.target !== null && !found.invited) return refuse("not-your-challenge");

  const session = await enrol(tx, visit);
  const unfit = await unfitToDuel(tx, visit, session);
  if (unfit) return unfit;
  const busy = (await liveDuel(tx, challenger)) ? refuse("rival-in-duel") : null;
  const refusal = (await unwilling(tx, visit, challenger.userId)) ?? busy;
  // Whoever posts an open challenge is plainly accepting some, so any other answer would reveal a block.
  const ownBlock = await hasBlocked(tx, session.userId, challenger.userId);
  if (refusal) return challenge.target === null && !ownBlock ? refuse("cannot-take") : refusal;

  const { format, stakes, unrated, copies, replaced, revision } = challenge;
  tx.put(challenges, id, undefined);
  // If they challenged each other, this duel answers both, and neither has been turned down.
  const own = await pendingChallenge(tx, session);
  const crossed = own?.target === (await hashOf(tx, challenger.userId));
  if (crossed) shut(tx, own, "withdrawn");
  const players = [
    { ...challenger, challenge: null },
    crossed ? { ...session, challenge: null } : session,
  ] as const;
  const duel = await newDuel(tx, visit, players, format, unrated);
  const agreed = { ...duel, id, stakes, copies, replaced, revision };
  await startDuel(tx, players, agreed, challenger, challenge.issuedAt);
  return null;
}

/** The target declines; the challenger withdraws. */
export async function turnDown(tx: Transaction, visit: Visit, id: string): Promise<Refusal | null> {
  const found = await approach(tx, visit, id);
  if (isRefusal(found)) return found;
  if (!found.own && !found.invited) return refuse("not-your-challenge");
  await closeChallenge(tx, found.challenge, found.own ? "withdrawn" : "declined");
  return null;
}

function shut(tx: Transaction, challenge: Challenge, status: Challenge["status"]): void {
  revise(tx, challenges, { ...challenge, status, stakes: null });
}

export async function withdrawPending(tx: Transaction, session: Session) {
  const challenge = await pendingChallenge(tx, session);
  if (challenge) await closeChallenge(tx, challenge, "withdrawn");
}

/** Bounds one transaction. Any more could not be accepted either, and lapse. */
const MOST_CLOSED = 100;

/** After a block or a bar: closes each challenge, from this member or to them, that could no longer be accepted. */
export async function closeForbidden(tx: Transaction, userId: string): Promise<void> {
  const [own, hash] = [await tx.get(sessions, userId), await hashOf(tx, userId)];
  const received = await tx.range(challengesTo(hash), { limit: MOST_CLOSED });
  const { everyone, blocked } = await blocksOf(tx, userId);
  for (const id of [own?.challenge ?? null, ...received.map(({ member }) => member)]) {
    const challenge = await tx.getIfSound(challenges, id);
    const challenger = challenge?.status === "open" && (await sessionOf(tx, challenge.challenger));
    if (!challenge || !challenger) continue;
    const sent = challenger.userId === userId;
    const other = sent ? challenge.target : await hashOf(tx, challenger.userId);
    const unwanted = blocked.some((each) => each === other) || (everyone && !sent);
    if (unwanted || (await isBarred(tx, challenge.copies[0]?.guildId ?? null, userId)))
      // As if they had pressed the button, so that a block is not revealed.
      await closeChallenge(tx, challenge, sent ? "withdrawn" : "declined");
  }
}

async function closeChallenge(tx: Transaction, challenge: Challenge, status: Challenge["status"]) {
  shut(tx, challenge, status);
  const challenger = await sessionOf(tx, challenge.challenger);
  if (!challenger) return;
  saveSession(tx, { ...challenger, challenge: null });
  if (challenge.target !== null && challenge.copies.length > 0)
    await pause(tx, challenger.userId, challenge.target);
}

export const challengeAlarm = alarm(challenges, (tx, challenge, id) =>
  challenge.status === "open"
    ? closeChallenge(tx, challenge, "lapsed")
    : tx.put(challenges, id, undefined),
);
