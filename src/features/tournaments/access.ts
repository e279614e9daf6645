import { threadState } from "../../discord/guild.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { isBotAbsent, permissionNames } from "../servers/channels.ts";

/** Why the bot could call nobody here. */
export async function cannotCall(ctx: Context): Promise<Refusal | null> {
  const { t, lookUp, interaction } = ctx;
  const { botLacks, parentId, channelId, thread, reachable } = interaction;
  if (await isBotAbsent(ctx)) return refuse("tournaments", "bot-not-in-server");
  const state = thread && reachable ? await threadState(lookUp, channelId) : "open";
  if (state === "hidden") return refuse("tournaments", "bot-not-in-thread");
  if (state === "locked") return refuse("tournaments", "thread-locked");
  if (botLacks.length === 0) return null;
  // A thread has no permissions of its own.
  return refuse("tournaments", "bot-cannot-post", {
    permissions: permissionNames(t, botLacks),
    channelId: parentId ?? channelId,
  });
}
