import { z } from "zod";
import { hashOf } from "../../db/secret.ts";
import { type Records, type Table, upgrade } from "../../db/table.ts";

/** A member's privacy choices. */
export interface Blocks {
  /** Refuses every challenge. */
  readonly everyone: boolean;
  readonly blocked: readonly string[];
  /** Stays out of the standings. */
  readonly hidden: boolean;
}

/** By chooser. All are keyed hashes, so that a choice outlasts the deletion of anyone's data. */
export const blocks: Table<Blocks> = {
  name: "blocks",
  schema: z.object({ everyone: z.boolean(), blocked: z.array(z.string()), hidden: z.boolean() }),
  upgrades: [upgrade(z.looseObject({}), (old) => ({ ...old, hidden: false }))],
};

const NO_BLOCKS: Blocks = { everyone: false, blocked: [], hidden: false };

export async function blocksOf(tx: Records, userId: string): Promise<Blocks> {
  return (await tx.get(blocks, await hashOf(tx, userId))) ?? NO_BLOCKS;
}

export async function hasBlocked(tx: Records, userId: string, otherId: string) {
  const { blocked } = await blocksOf(tx, userId);
  return blocked.length > 0 && blocked.includes(await hashOf(tx, otherId));
}

export async function amendBlocks(tx: Records, userId: string, changes: Partial<Blocks>) {
  const amended = { ...(await blocksOf(tx, userId)), ...changes };
  const needed = amended.everyone || amended.hidden || amended.blocked.length > 0;
  tx.put(blocks, await hashOf(tx, userId), needed ? amended : undefined);
}
