import { PermissionFlagsBits } from "discord.js";

export function allows(permissions: string | bigint | undefined, needed: bigint): boolean {
  return (BigInt(permissions ?? 0) & (needed | PermissionFlagsBits.Administrator)) !== 0n;
}

export type PostingPermission =
  "ViewChannel" | "SendMessages" | "SendMessagesInThreads" | "EmbedLinks" | "UseExternalApps";

const toSend = (inThread: boolean) => (inThread ? "SendMessagesInThreads" : "SendMessages");

const lacking = (held: bigint, needed: readonly PostingPermission[]) =>
  needed.filter((name) => !allows(held, PermissionFlagsBits[name]));

/** What the bot lacks for posting an embed. */
export const lackToPost = (held: bigint, inThread = false) =>
  lacking(held, ["ViewChannel", toSend(inThread), "EmbedLinks"]);

/** What a member lacks for others to see the answers of an app that the server has not added. */
export const lackToShow = (held: bigint, inThread: boolean) =>
  lacking(held, [toSend(inThread), "UseExternalApps"]);
