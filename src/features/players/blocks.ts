import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { DAY, MINUTE } from "../../runtime/clock.ts";
import { type Blocks, bars, blocks, pauses, ratedDuels } from "./bars.ts";

const PAUSE = 10 * MINUTE;
const RATED_PER_DAY = 3;
const MOST_BLOCKS = 100;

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

export async function blocksOf(tx: Transaction, userId: string): Promise<Blocks> {
  return (await tx.get(blocks, await hashOf(tx, userId))) ?? { everyone: false, blocked: [] };
}

export async function hasBlocked(
  tx: Transaction,
  userId: string,
  otherId: string,
): Promise<boolean> {
  return (await blocksOf(tx, userId)).blocked.includes(await hashOf(tx, otherId));
}

export async function amendBlocks(
  tx: Transaction,
  userId: string,
  changes: Partial<Blocks>,
): Promise<void> {
  const amended = { ...(await blocksOf(tx, userId)), ...changes };
  tx.put(
    blocks,
    await hashOf(tx, userId),
    amended.everyone || amended.blocked.length > 0 ? amended : undefined,
  );
}

export async function setBlock(
  tx: Transaction,
  userId: string,
  otherId: string,
  on: boolean,
): Promise<Refusal | null> {
  if (on && userId === otherId) return { refused: "block-self" };
  const other = await hashOf(tx, otherId);
  const rest = (await blocksOf(tx, userId)).blocked.filter((each) => each !== other);
  if (on && rest.length >= MOST_BLOCKS) return { refused: "too-many-blocks", most: MOST_BLOCKS };
  await amendBlocks(tx, userId, { blocked: on ? [...rest, other] : rest });
  return null;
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
