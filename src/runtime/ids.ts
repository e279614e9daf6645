import { randomBytes } from "node:crypto";

/** Names a match or a player: 72 random bits, short enough to share a button's 100 characters. */
export function newId(): string {
  return randomBytes(9).toString("base64url");
}

/** 128 bits, as 32 hex digits. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** When an account or an interaction was made, from its Discord id. */
export function createdAt(snowflake: string): number {
  return Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH;
}
