import { SnowflakeUtil } from "discord.js";
import { EPHEMERAL } from "./limits/message.ts";
import type { Channel, Guild, Member, Message, Origin } from "./world/entities.ts";
import { BOT_PERMISSIONS, bitSet } from "./world/permissions.ts";
import type { Role } from "./world/role.ts";
import type { User } from "./world/user.ts";

const LOADING = 128;

export const CHANNEL_TYPES = {
  text: 0,
  "bot-dm": 1,
  voice: 2,
  "group-dm": 3,
  announcement: 5,
  thread: 11,
  "forum-post": 11,
  "private-thread": 12,
  forum: 15,
} as const;

const iso = (time: number) => new Date(time).toISOString();

export function userJson({ id, username, name, bot }: User) {
  const global_name = bot ? null : name;
  return { id, username, global_name, discriminator: "0", avatar: null, bot: bot || undefined };
}

export function roleJson(guild: Guild, role: Role) {
  const { id, name, managed, permissions } = role;
  const position = guild.roles.indexOf(role);
  return { id, name, managed, position, permissions: bitSet(permissions), flags: 0 };
}

/** What a test has taken from `botPermissions` shows as the bot's own overwrite. */
export function overwritesJson({ roles }: Guild, channel: Channel, bot: User) {
  const denied = BOT_PERMISSIONS.filter((each) => !channel.botPermissions.has(each));
  const own = denied.length > 0 ? [{ id: bot.id, type: 1, allow: "0", deny: bitSet(denied) }] : [];
  const byRole = roles.flatMap(({ id, overwrites }) => {
    const allowed = overwrites.get(channel.id);
    return allowed ? [{ id, type: 0, allow: bitSet(allowed), deny: "0" }] : [];
  });
  return [...byRole, ...own];
}

export function memberJson({ nick, joinedAt, roles }: Member) {
  return {
    nick,
    avatar: null,
    roles: [...roles].map(({ id }) => id),
    joined_at: iso(joinedAt),
    premium_since: null,
    communication_disabled_until: null,
    pending: false,
    flags: 0,
  };
}

export function channelJson(channel: Channel) {
  const { id, name, kind, guild, parent, recipients, archived, locked } = channel;
  const type = CHANNEL_TYPES[kind];
  if (!guild) {
    return {
      id,
      type,
      flags: 0,
      name: kind === "group-dm" ? name : null,
      recipients: recipients.map(userJson),
    };
  }
  const thread_metadata = parent && {
    archived,
    locked,
    auto_archive_duration: 1440,
    archive_timestamp: iso(SnowflakeUtil.timestampFrom(id)),
  };
  const parent_id = parent?.id ?? null;
  return { id, type, flags: 0, name, guild_id: guild.id, parent_id, thread_metadata };
}

/** As GUILD_CREATE gives it to a bot with no privileged intent: the bot is the one member listed. */
export function guildJson(guild: Guild, bot: User) {
  const channels = [...guild.channels];
  const member = guild.members.get(bot.id);
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    unavailable: false,
    preferred_locale: guild.locale,
    joined_at: member && iso(member.joinedAt),
    member_count: guild.members.size,
    members: member ? [{ ...memberJson(member), user: userJson(bot) }] : [],
    channels: channels.filter(({ parent }) => !parent).map(channelJson),
    threads: channels.filter((it) => it.parent && !it.archived && it.admits(bot)).map(channelJson),
    roles: guild.roles.map((role) => roleJson(guild, role)),
    features: [],
    emojis: [],
    stickers: [],
  };
}

/** Who authorised the app here: the server (key 0, with "0" for the bot's DM) or a user (key 1). */
export function ownersJson(channel: Channel, user: User): { 0?: string; 1?: string } {
  return channel.installed ? { 0: channel.guild?.id ?? "0" } : { 1: user.id };
}

function originJson({ id, user, command, target }: Origin, { channel, author }: Message) {
  return {
    application_id: author.id,
    webhook_id: author.id,
    interaction_metadata: {
      id,
      type: command ? 2 : 3,
      name: command ?? undefined,
      user: userJson(user),
      target_user: target && userJson(target),
      authorizing_integration_owners: ownersJson(channel, user),
    },
  };
}

export function messageJson(message: Message) {
  const { interaction, editedAt } = message;
  return {
    id: message.id,
    type: interaction?.target ? 23 : interaction?.command ? 20 : interaction ? 19 : 0,
    channel_id: message.channelId,
    author: userJson(message.author),
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: "rich", ...embed })),
    components: message.components,
    attachments: message.attachments.map(
      ({ id, filename, description, contentType, bytes, url }) => ({
        id,
        filename,
        description,
        content_type: contentType,
        size: bytes.length,
        url,
        proxy_url: url,
      }),
    ),
    flags: (message.ephemeralFor ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
    timestamp: iso(message.createdAt),
    edited_timestamp: editedAt === null ? null : iso(editedAt),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(interaction && originJson(interaction, message)),
  };
}
