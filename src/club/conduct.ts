import { DAY, MINUTE } from "./clock.ts";
import { hashOf } from "./records/charter.ts";
import { bars, blocks, pauses, ratedDuels } from "./records/limits.ts";
import type { Refusal } from "./refusal.ts";
import type { Transaction } from "./transaction.ts";

const PAUSE = 10 * MINUTE;
export const RATED_PER_DAY = 3;
export const MOST_BLOCKS = 100;

const pauseId = async (tx: Transaction, challengerId: string, targetHash: string) =>
  `${await hashOf(tx, challengerId)}:${targetHash}`;

/** After a challenge that came to nothing, so that it cannot be used to pester. */
export async function pause(
  tx: Transaction,
  challengerId: string,
  targetHash: string,
): Promise<void> {
  const id = await pauseId(tx, challengerId, targetHash);
  await tx.get(pauses, id);
  tx.put(pauses, id, { until: tx.now + PAUSE });
}

export async function pausedUntil(
  tx: Transaction,
  challengerId: string,
  targetHash: string,
): Promise<number> {
  return (await tx.get(pauses, await pauseId(tx, challengerId, targetHash)))?.until ?? 0;
}

/** The hashes of those whom the user has blocked. */
export async function blockedBy(tx: Transaction, userId: string): Promise<readonly string[]> {
  return (await tx.get(blocks, await hashOf(tx, userId)))?.blocked ?? [];
}

export async function hasBlocked(
  tx: Transaction,
  userId: string,
  otherId: string,
): Promise<boolean> {
  return (await blockedBy(tx, userId)).includes(await hashOf(tx, otherId));
}

export async function setBlocked(
  tx: Transaction,
  userId: string,
  blocked: readonly string[],
): Promise<void> {
  const id = await hashOf(tx, userId);
  await tx.get(blocks, id);
  tx.put(blocks, id, blocked.length > 0 ? { blocked } : undefined);
}

/** Blocks the other user, or lifts the block. Returns whether they are now blocked. */
export async function toggleBlock(
  tx: Transaction,
  userId: string,
  otherId: string,
): Promise<boolean | Refusal> {
  if (userId === otherId) return { refused: "block-self" };
  const [before, other] = [await blockedBy(tx, userId), await hashOf(tx, otherId)];
  const blocking = !before.includes(other);
  if (blocking && before.length >= MOST_BLOCKS)
    return { refused: "too-many-blocks", most: MOST_BLOCKS };
  await setBlocked(
    tx,
    userId,
    blocking ? [...before, other] : before.filter((each) => each !== other),
  );
  return blocking;
}

const barId = async (tx: Transaction, guildId: string, userId: string) =>
  `${guildId}:${await hashOf(tx, userId)}`;

export async function isBarred(
  tx: Transaction,
  guildId: string | null,
  userId: string,
): Promise<boolean> {
  return guildId !== null && (await tx.get(bars, await barId(tx, guildId, userId))) !== undefined;
}

export async function setBarred(
  tx: Transaction,
  guildId: string,
  userId: string,
  barred: boolean,
): Promise<void> {
  const id = await barId(tx, guildId, userId);
  const bar = (await tx.get(bars, id)) ?? { since: tx.now };
  tx.put(bars, id, barred ? bar : undefined);
}

async function ratedToday(tx: Transaction, guildId: string, userIds: readonly string[]) {
  const hashes = await Promise.all(userIds.map((userId) => hashOf(tx, userId)));
  const id = [guildId, ...hashes.sort()].join(":");
  const times = (await tx.get(ratedDuels, id))?.times ?? [];
  return { id, times: times.filter((at) => at > tx.now - DAY) };
}

export async function pairAtLimit(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
): Promise<boolean> {
  return (await ratedToday(tx, guildId, userIds)).times.length >= RATED_PER_DAY;
}

export async function countRatedDuel(
  tx: Transaction,
  guildId: string,
  userIds: readonly string[],
): Promise<void> {
  const { id, times } = await ratedToday(tx, guildId, userIds);
  tx.put(ratedDuels, id, { times: [...times, tx.now] });
}
