import type { LookUp } from "../../discord/api.ts";
import { threadState } from "../../discord/guild.ts";
import type { Interaction } from "../../discord/interaction.ts";
import type { Refusal } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { isBotAbsent, permissionNames } from "../servers/channels.ts";
import { refuse } from "./texts/index.ts";

/** What the payload does not say of the bot's access to this channel. */
export interface Access {
  readonly shutOut?: "bot-not-in-server" | "bot-not-in-thread" | "thread-locked";
}

export async function checkAccess(lookUp: LookUp, interaction: Interaction): Promise<Access> {
  const { thread, channelId, reachable } = interaction;
  if (await isBotAbsent({ lookUp, interaction })) return { shutOut: "bot-not-in-server" };
  const state = thread && reachable ? await threadState(lookUp, channelId) : "open";
  if (state === "hidden") return { shutOut: "bot-not-in-thread" };
  return state === "locked" ? { shutOut: "thread-locked" } : {};
}

/** Why the bot could call nobody here. */
export function cannotCall({ t, interaction }: Context, access?: Access): Refusal | null {
  const { botLacks, parentId, channelId } = interaction;
  if (access?.shutOut) return refuse(access.shutOut);
  if (botLacks.length === 0) return null;
  // A thread has no permissions of its own.
  return refuse("bot-cannot-post", permissionNames(t, botLacks), parentId ?? channelId);
}
