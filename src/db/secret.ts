import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { newSecret } from "../runtime/ids.ts";
import { type Records, type Table, upgrade } from "./table.ts";

interface Secret {
  /** Keys the hashes that stand in for user ids. */
  readonly secret: string;
}

export const secrets: Table<Secret> = {
  name: "charter",
  schema: z.object({ secret: z.string() }),
  // The same record. Its version is what makes release 1.0 refuse an upgraded store.
  upgrades: [upgrade(z.looseObject({}), (same) => same)],
};

/** The store's first record. */
export async function secretOf(tx: Records): Promise<Secret> {
  const secret = (await tx.get(secrets, "club")) ?? { secret: newSecret() };
  tx.put(secrets, "club", secret);
  return secret;
}

/** A challenge asks for its two players' a dozen times. */
const hashes = new LRUCache<string, { secret: string; hash: string }>({ max: 1000 });

/** Stands for a user in the records that outlast the deletion of their data. */
export async function hashOf(tx: Records, userId: string): Promise<string> {
  const { secret } = await secretOf(tx);
  const known = hashes.get(userId);
  if (known?.secret === secret) return known.hash;
  const hash = createHmac("sha256", secret).update(userId).digest("base64url").slice(0, 22);
  hashes.set(userId, { secret, hash });
  return hash;
}
