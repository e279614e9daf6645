import type { Prepare } from "../../discord/commands/subcommand.ts";
import { fetchChannels } from "../../discord/guild.ts";
import { homeOf } from "./server.ts";

export interface ChannelFacts {
  readonly channelIds?: readonly string[];
}

/** For the settings, which check the channels that were chosen earlier. */
export const lookUpChannels: Prepare<ChannelFacts> = async (lookUp, interaction) => {
  const guildId = homeOf(interaction);
  if (guildId === null || !interaction.manager) return {};
  const channels = await fetchChannels(lookUp, guildId);
  return typeof channels === "string" ? {} : { channelIds: channels.map(({ id }) => id) };
};

/** Deleted, or hidden from the bot: the list omits both. False where Discord has not said. */
export const isChannelGone = (channelId: string, facts: ChannelFacts | undefined) =>
  facts?.channelIds?.includes(channelId) === false;
