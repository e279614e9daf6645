import { randomBytes, randomInt } from "node:crypto";

const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ID_LENGTH = 12;

/** Names a match or a player: 72 random bits, short enough to share a button's 100 characters. */
export function newId(): string {
  // `randomInt` draws on a pool, where `randomBytes` asks OpenSSL each time.
  return Array.from({ length: ID_LENGTH }, () => BASE64URL[randomInt(BASE64URL.length)]).join("");
}

/** 128 bits, as 32 hex digits. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}
