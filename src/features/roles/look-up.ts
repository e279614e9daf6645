import type { LookUp } from "../../discord/api.ts";
import {
  fetchChannels,
  fetchGuild,
  fetchHolderCounts,
  fetchMember,
  permissionsIn,
} from "../../discord/guild.ts";
import type { Found } from "../../discord/look-ups.ts";
import { lackToPost } from "../../discord/permissions.ts";
import type { Context } from "../../discord/reply.ts";
import { cannotPost, isChannelGone } from "../servers/channels.ts";
import type { Roles } from "./rules.ts";

export type KnownRoles = Roles & { readonly botRoleIds: readonly string[] };

export async function fetchRoles(lookUp: LookUp, guildId: string): Promise<Found<Roles>> {
  const [guild, channels, holderCounts] = await Promise.all([
    fetchGuild(lookUp, guildId),
    fetchChannels(lookUp, guildId),
    fetchHolderCounts(lookUp, guildId),
  ]);
  if (typeof guild === "string") return guild;
  if (typeof channels === "string" || typeof holderCounts === "string") return "failed";
  return { guild, channels, holderCounts };
}

/** A server's roles and channels, and which roles the bot has. */
export async function lookUpRoles(
  { lookUp, interaction }: Context,
  guildId: string,
): Promise<Found<KnownRoles>> {
  const [roles, bot] = await Promise.all([
    fetchRoles(lookUp, guildId),
    fetchMember(lookUp, guildId, interaction.botId),
  ]);
  if (typeof roles === "string") return roles;
  return typeof bot === "string" ? "failed" : { ...roles, botRoleIds: bot.roles };
}

/** Undefined where Discord has not said. */
export async function knownRoles(ctx: Context, guildId: string): Promise<KnownRoles | undefined> {
  const roles = await lookUpRoles(ctx, guildId);
  return typeof roles === "string" ? undefined : roles;
}

/** What keeps the bot's roles from posting in the channel that a setting's `option` chose. */
export async function postingObstacle(
  ctx: Context,
  guildId: string,
  channelId: string,
  option: string,
): Promise<string | undefined> {
  const { t, interaction } = ctx;
  const [gone, roles] = await Promise.all([
    isChannelGone(ctx, guildId, channelId),
    knownRoles(ctx, guildId),
  ]);
  if (gone) return t.servers.chosenGone({ option });
  if (!roles) return;
  const { guild, channels, botRoleIds } = roles;
  const channel = channels.find(({ id }) => id === channelId);
  const lacking =
    channel && lackToPost(permissionsIn(guild, channel, interaction.botId, botRoleIds));
  return cannotPost(t, channelId, lacking ?? [], option)?.explain(t);
}
