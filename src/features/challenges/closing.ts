import { alarm } from "../../db/alarm.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { blocksOf } from "../players/blocks.ts";
import { type Session, saveSession, sessionOf, sessions } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { type Challenge, challenges, challengesTo } from "./challenge.ts";
import { cameToNothing } from "./hooks.ts";
import { setPause } from "./pauses.ts";

type Closed = Exclude<Challenge["status"], "open">;

/** One that is damaged or closed takes no place. */
export async function pendingChallenges(tx: Transaction, session: Session | undefined) {
  const found = await Promise.all(
    (session?.challenges ?? []).map((id) => tx.getIfSound(challenges, id)),
  );
  return found.flatMap((challenge) => (challenge?.status === "open" ? challenge : []));
}

/** The session, listing only those of its challenges that are still waiting. */
export async function relisted(tx: Transaction, session: Session): Promise<Session> {
  const ids = (await pendingChallenges(tx, session)).map(({ id }) => id);
  return ids.length === session.challenges.length
    ? session
    : saveSession(tx, { ...session, challenges: ids });
}

/** With no pause, as when another challenge takes its place. */
export async function shut(tx: Transaction, challenge: Challenge, status: Closed): Promise<void> {
  revise(tx, challenges, { ...challenge, status, closedAt: tx.now, stakes: null, sealed: null });
  if (!challenge.followed) return;
  const ending = status === "replaced" ? "withdrawn" : status;
  for (const listener of tx.hooks(cameToNothing)) await listener(tx, challenge.id, ending);
}

export async function closeChallenge(tx: Transaction, challenge: Challenge, status: Closed) {
  await shut(tx, challenge, status);
  const challenger = await sessionOf(tx, challenge.challenger);
  if (!challenger) return;
  await relisted(tx, challenger);
  if (challenge.target !== null && challenge.copies.length > 0)
    await setPause(tx, challenger.userId, challenge.target, challenge.issuedAt);
}

export async function withdrawPending(tx: Transaction, session: Session) {
  for (const challenge of await pendingChallenges(tx, session))
    await closeChallenge(tx, challenge, "withdrawn");
}

/** Bounds one transaction. Any more could not be accepted either, and lapse. */
const MOST_CLOSED = 100;

/** After a block or a bar: closes each challenge, from this member or to them, that could no longer be accepted. */
export async function closeForbidden(tx: Transaction, userId: string): Promise<void> {
  const [own, hash] = [await tx.get(sessions, userId), await hashOf(tx, userId)];
  const received = await tx.range(challengesTo(hash), { limit: MOST_CLOSED });
  const { everyone, blocked } = await blocksOf(tx, userId);
  for (const id of [...(own?.challenges ?? []), ...received.map(({ member }) => member)]) {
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

export const challengeAlarm = alarm(challenges, (tx, challenge, id) =>
  challenge.status === "open"
    ? closeChallenge(tx, challenge, "lapsed")
    : tx.put(challenges, id, undefined),
);
