import { randomBytes } from "node:crypto";

/** Names a match or a player: 72 random bits, short enough to share a button's 100 characters. */
export function newId(): string {
  return randomBytes(9).toString("base64url");
}

/** 128 bits, as 32 hex digits. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}
