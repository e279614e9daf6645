import type { Prepare } from "../../discord/commands/subcommand.ts";
import { fetchChannels, type PostingPermission } from "../../discord/guild.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { homeOf } from "./server.ts";
import { refuse, texts } from "./texts/index.ts";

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

/** For the channel that a setting's `option` names. Null if nothing is lacking. */
export function cannotPost(
  t: Catalogue,
  channelId: string,
  lacking: readonly PostingPermission[],
  option: string,
) {
  if (lacking.length === 0) return null;
  const names = lacking.map((permission) => `**${texts(t).permissions[permission]}**`);
  return refuse("cannot-post", channelId, new Intl.ListFormat(t.code).format(names), option);
}
