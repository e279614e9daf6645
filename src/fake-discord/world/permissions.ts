import { PermissionsBitField, type PermissionsString } from "discord.js";

export type Permission = PermissionsString;

export const BOT_PERMISSIONS: readonly Permission[] = [
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
];

/** What an app is told that it may do where it is not a member. */
export const GUEST_PERMISSIONS: readonly Permission[] = [
  "EmbedLinks",
  "AttachFiles",
  "MentionEveryone",
];

export const MEMBER_PERMISSIONS: readonly Permission[] = [
  ...BOT_PERMISSIONS,
  "UseApplicationCommands",
];

export function bitSet(permissions: Iterable<Permission>): string {
  return String(PermissionsBitField.resolve([...permissions]));
}
