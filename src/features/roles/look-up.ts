import type { LookUp } from "../../discord/api.ts";
import type { Prepare } from "../../discord/commands/subcommand.ts";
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
import { type ChannelFacts, cannotPost, isChannelGone } from "../servers/channels.ts";
import { homeOf } from "../servers/server.ts";
import { texts as serverTexts } from "../servers/texts/index.ts";
import type { Roles } from "./rules.ts";

export type KnownRoles = Roles & { readonly botRoleIds: readonly string[] };

export interface RoleFacts {
  readonly roles?: Found<KnownRoles>;
}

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

const lookUpAlways: Prepare<RoleFacts> = async (lookUp, interaction) => {
  const guildId = homeOf(interaction);
  if (guildId === null) return {};
  const [roles, bot] = await Promise.all([
    fetchRoles(lookUp, guildId),
    fetchMember(lookUp, guildId, interaction.botId),
  ]);
  if (typeof roles === "string") return { roles };
  return { roles: typeof bot === "string" ? "failed" : { ...roles, botRoleIds: bot.roles } };
};

/** For `offerPrize`. It asks Discord only if the command names a role. */
export const lookUpRoles: Prepare<RoleFacts> = async (lookUp, interaction) => {
  const { input } = interaction;
  return input.kind === "command" && input.resolved.roles ? lookUpAlways(lookUp, interaction) : {};
};

/** For the settings, which check the roles that were chosen earlier. */
export const lookUpRolesForManager: Prepare<RoleFacts> = async (lookUp, interaction) =>
  interaction.manager ? lookUpAlways(lookUp, interaction) : {};

/** What keeps the bot's roles from posting in the channel that a setting's `option` chose. */
export function postingObstacle(
  { t, interaction }: Context,
  channelId: string,
  option: string,
  facts?: RoleFacts & ChannelFacts,
): string | undefined {
  if (isChannelGone(channelId, facts)) return serverTexts(t).chosenGone(option);
  if (typeof facts?.roles !== "object") return;
  const { guild, channels, botRoleIds } = facts.roles;
  const channel = channels.find(({ id }) => id === channelId);
  const lacking =
    channel && lackToPost(permissionsIn(guild, channel, interaction.botId, botRoleIds));
  return cannotPost(t, channelId, lacking ?? [], option)?.explain(t);
}
