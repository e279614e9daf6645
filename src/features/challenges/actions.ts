import { alarm } from "../../db/alarm.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Interaction, Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { isRefusal, type Refusal } from "../../discord/refusal.ts";
import { newId } from "../../runtime/ids.ts";
import { type Meeting, newDuel, refuseInDuel, startDuel, unratedReason } from "../matches/duel.ts";
import type { DuelOptions } from "../matches/hooks.ts";
import { liveDuel } from "../matches/seat.ts";
import { blocksOf, hasBlocked } from "../players/blocks.ts";
import { enrol, type Session, saveSession, sessionOf, sessions } from "../players/session.ts";
import { isBarred, refuseBarred } from "../servers/bars.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { CHALLENGE_LASTS, type Challenge, challenges } from "./challenge.ts";
import { pause, pausedUntil } from "./pauses.ts";
import { refuse } from "./texts/index.ts";

export interface ChallengeTerms extends DuelOptions {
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

/** `targetId` is null for a challenge that anyone may accept. */
export async function issueChallenge(
  tx: Transaction,
  visit: Visit,
  targetId: string | null,
  terms: ChallengeTerms,
): Promise<Challenge | Refusal> {
  const session = await enrol(tx, visit);
  const refusal =
    (targetId === null ? null : await unreachable(tx, visit, targetId)) ??
    (await unfitToDuel(tx, visit, session));
  if (refusal) return refusal;
  if (targetId && (await liveDuel(tx, await tx.get(sessions, targetId))))
    return refuse("rival-in-duel");
  const pending = await pendingChallenge(tx, session);
  // One that Discord never posted cannot be withdrawn, and must not stand in the way.
  if (pending && pending.copies.length > 0)
    return refuse("challenge-pending", pending.issuedAt + CHALLENGE_LASTS);

  if (pending) shut(tx, pending, "withdrawn");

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
  tx.put(challenges, challenge.id, challenge);
  saveSession(tx, { ...session, challenge: challenge.id });
  return challenge;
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
): Promise<Meeting | Refusal> {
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
  return startDuel(tx, players, agreed, challenger, challenge.issuedAt);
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

/** Wherever it is, or only if it is in this server. */
export async function withdrawPending(tx: Transaction, session: Session, guildId?: string) {
  const challenge = await pendingChallenge(tx, session);
  const there = !guildId || challenge?.copies.some((copy) => copy.guildId === guildId);
  if (challenge && there) await closeChallenge(tx, challenge, "withdrawn");
}

/** The visitor's open challenge, if it is in this channel and is the one that they are asking for again. */
export async function sameChallenge(
  tx: Transaction,
  visit: Interaction,
  targetId: string | null,
  terms: ChallengeTerms,
) {
  const pending = await pendingChallenge(tx, await enrol(tx, visit));
  const same =
    pending?.copies.some(({ channelId }) => channelId === visit.channelId) &&
    pending.target === (targetId && (await hashOf(tx, targetId))) &&
    visit.input.kind === "command" &&
    (terms.format ?? pending.format) === pending.format &&
    (terms.stakes?.trim() || pending.stakes) === pending.stakes &&
    (terms.rated === undefined || terms.rated === (pending.unrated !== "asked"));
  return same ? pending : undefined;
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
