import { Routes } from "discord.js";
import type { LookUp } from "../../discord/api.ts";
import type { Interaction } from "../../discord/interaction.ts";
import type { Found } from "../../discord/look-ups.ts";

const isShut = (channel: Found<object>) => channel === "hidden" || channel === "gone";

export interface Access {
  readonly shutOut?: "bot-not-in-thread" | "bot-not-in-server";
}

/** Why the bot could call nobody here, though the payload lists every permission that it needs. */
export async function checkAccess(
  lookUp: LookUp,
  { guildId, channelId, parentId, reachable }: Interaction,
): Promise<Access> {
  if (guildId === null || !reachable) return {};
  const [here, parent] = await Promise.all([
    lookUp(Routes.channel(channelId)),
    parentId === null ? null : lookUp(Routes.channel(parentId)),
  ]);
  if (!isShut(here)) return {};
  const inServer = parent !== null && !isShut(parent);
  return { shutOut: inServer ? "bot-not-in-thread" : "bot-not-in-server" };
}
