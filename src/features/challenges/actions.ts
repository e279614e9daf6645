import { alarm } from "../../db/alarm.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/notice.ts";
import { isRefusal, type Refusal } from "../../discord/refusal.ts";
import { newId } from "../../runtime/ids.ts";
import { type Meeting, newDuel, refuseInDuel, startDuel, unratedReason } from "../matches/duel.ts";
import type { DuelOptions } from "../matches/hooks.ts";
import { blocksOf, hasBlocked } from "../players/blocks.ts";
import { enrol, type Session, saveSession, sessionOf } from "../players/session.ts";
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
  return session.duel ? refuseInDuel() : null;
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
  return session.challenge === null ? undefined : tx.get(challenges, session.challenge);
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
  const pending = await pendingChallenge(tx, session);
  // One that Discord never posted cannot be withdrawn, and must not stand in the way.
  if (pending?.board) return refuse("challenge-pending", pending.issuedAt + CHALLENGE_LASTS);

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
    board: null,
    revision: 0,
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
  const refusal =
    (await unfitToDuel(tx, visit, session)) ?? (await unwilling(tx, visit, challenger.userId));
  if (refusal) return refusal;
  if (challenger.duel) return refuse("rival-in-duel");

  const { format, stakes, unrated, board, revision } = challenge;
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
  await startDuel(tx, players, { ...duel, id, stakes, board, revision });
  return { id, waiting: challenger.userId, since: challenge.issuedAt };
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

export async function withdrawPending(tx: Transaction, session: Session): Promise<void> {
  const challenge = await pendingChallenge(tx, session);
  if (challenge) await closeChallenge(tx, challenge, "withdrawn");
}

async function closeChallenge(tx: Transaction, challenge: Challenge, status: Challenge["status"]) {
  shut(tx, challenge, status);
  const challenger = await sessionOf(tx, challenge.challenger);
  if (!challenger) return;
  saveSession(tx, { ...challenger, challenge: null });
  if (challenge.target !== null && challenge.board)
    await pause(tx, challenger.userId, challenge.target);
}

export const challengeAlarm = alarm(challenges, (tx, challenge, id) =>
  challenge.status === "open"
    ? closeChallenge(tx, challenge, "lapsed")
    : tx.put(challenges, id, undefined),
);
