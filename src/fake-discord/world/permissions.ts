import { PermissionFlagsBits } from "discord.js";

export type Permission = keyof typeof PermissionFlagsBits;

export const BOT_PERMISSIONS: readonly Permission[] = [
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
];

/** What an app is told that it may do where it is not a member. */
export const GUEST_PERMISSIONS: readonly Permission[] = [
  "EmbedLinks",
  "AttachFiles",
  "MentionEveryone",
];

export const MEMBER_PERMISSIONS: readonly Permission[] = [
  ...BOT_PERMISSIONS,
  "ReadMessageHistory",
  "UseApplicationCommands",
];

export function bitSet(permissions: Iterable<Permission>): string {
  let bits = 0n;
  for (const name of permissions) bits |= PermissionFlagsBits[name];
  return String(bits);
}
