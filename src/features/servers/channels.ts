import type { NamedChannel } from "../../discord/commands/options.ts";
import { fetchChannels, fetchGuild } from "../../discord/guild.ts";
import type { PostingPermission } from "../../discord/permissions.ts";
import { refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { homeOf } from "./server.ts";

/** Deleted, or hidden from the bot: the list omits both. False where Discord has not said. */
export async function isChannelGone({ lookUp }: Context, guildId: string, channelId: string) {
  const channels = await fetchChannels(lookUp, guildId);
  return typeof channels !== "string" && !channels.some(({ id }) => id === channelId);
}

/** Whether the server added the commands without the bot, which then seems only to lack permissions. */
export async function isBotAbsent({ lookUp, interaction }: Context) {
  const guildId = homeOf(interaction);
  if (guildId === null || interaction.reachable) return false;
  return (await fetchGuild(lookUp, guildId)) === "hidden";
}

export function permissionNames(t: Catalogue, permissions: readonly PostingPermission[]): string {
  const names = permissions.map((permission) => `**${t.servers.permissions[permission]}**`);
  return new Intl.ListFormat(t.code).format(names);
}

/** For the channel that a setting's `option` names. Null if nothing is lacking. */
export function cannotPost(
  t: Catalogue,
  channelId: string,
  lacking: readonly PostingPermission[],
  option: string,
) {
  if (lacking.length === 0) return null;
  return refuse("servers", "cannot-post", {
    channelId,
    permissions: permissionNames(t, lacking),
    option,
  });
}

/** A refusal unless the bot can post in the channel that was given for a setting's `option`. */
export async function unfitForPosts(ctx: Context, { id, botLacks }: NamedChannel, option: string) {
  return (await isBotAbsent(ctx))
    ? refuse("servers", "bot-absent")
    : cannotPost(ctx.t, id, botLacks, option);
}
