import { SnowflakeUtil } from "discord.js";
import type { Message, User } from "../../src/fake-discord/index.ts";

/** Any sooner, and a click on what one's own click has made is taken for half of a double click. */
export const READING_TIME = 700;

/** How much longer `user` must look at a message before a click on it is meant. */
export function timeToRead(user: User, message: Message | undefined, now: number): number {
  const made = message?.interaction;
  if (!made || made.command || made.user !== user) return 0;
  return Math.max(0, SnowflakeUtil.timestampFrom(message.id) + READING_TIME - now);
}
