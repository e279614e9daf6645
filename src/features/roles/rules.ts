import { PermissionFlagsBits, PermissionsBitField } from "discord.js";
import type { Guild, GuildChannel, Role } from "../../discord/guild.ts";

/** A server's roles, how many hold each, and the channels in the bot's view, which may allow them more. */
export interface Roles {
  readonly guild: Guild;
  readonly channels: readonly GuildChannel[];
  readonly holderCounts: Readonly<Record<string, number>>;
}

const MODERATION = PermissionsBitField.resolve([
  "Administrator",
  "BanMembers",
  "DeafenMembers",
  "KickMembers",
  "ManageChannels",
  "ManageEvents",
  "ManageGuild",
  "ManageGuildExpressions",
  "ManageMessages",
  "ManageNicknames",
  "ManageRoles",
  "ManageThreads",
  "ManageWebhooks",
  "MentionEveryone",
  "ModerateMembers",
  "MoveMembers",
  "MuteMembers",
  "PinMessages",
  "ViewAuditLog",
  "ViewCreatorMonetizationAnalytics",
  "ViewGuildInsights",
]);

export const findRole = ({ roles }: Guild, roleId: string) => roles.find(({ id }) => id === roleId);

/** The role's moderation permissions: in the whole server, or else in the first channel that allows it any. */
export function moderationOf({ guild, channels }: Roles, role: Role) {
  // A new server lets everyone mention @everyone, and roles are often copies of that.
  const common =
    (findRole(guild, guild.id)?.permissions ?? 0n) & PermissionFlagsBits.MentionEveryone;
  const grants = [
    { channelId: null, allow: role.permissions & ~common },
    ...channels.map(({ id, permission_overwrites }) => ({
      channelId: id,
      allow: permission_overwrites.find((each) => each.id === role.id)?.allow ?? 0n,
    })),
  ];
  const found = grants.find(({ allow }) => (allow & MODERATION) !== 0n);
  if (!found) return null;
  const permissions = new PermissionsBitField(found.allow & MODERATION).toArray();
  return { channelId: found.channelId, permissions };
}

/** Of two roles at one position, Discord puts the older higher. */
const isAbove = (a: Role, b: Role) =>
  a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;

/** What a member with these roles lacks to give `role`. An interaction's permissions are a channel's, so cannot tell. */
export function lackToGive(guild: Guild, roleIds: readonly string[], role: Role) {
  const own = guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
  const permissions = new PermissionsBitField(own.map((each) => each.permissions));
  if (!permissions.has("ManageRoles")) return "permission";
  return own.some((each) => isAbove(each, role)) ? null : "rank";
}
