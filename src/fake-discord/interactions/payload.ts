import { MAX_FILE_BYTES } from "../limits/message.ts";
import {
  channelJson,
  memberJson,
  messageJson,
  ownersJson,
  roleJson,
  userJson,
} from "../payloads.ts";
import type { Channel, Message } from "../world/entities.ts";
import { bitSet, GUEST_PERMISSIONS } from "../world/permissions.ts";
import type { Role } from "../world/role.ts";
import type { User } from "../world/user.ts";

/** Something a user did: ran `command`, or used a component on `host`. */
export interface Action {
  user: User;
  channel: Channel;
  command: string | null;
  /** Whom a user command was run on. */
  target?: User;
  /** The command is still being typed, and asks for suggestions. */
  typing?: boolean;
  host: Message | null;
  data: object;
}

export type InteractionPayload = ReturnType<typeof interactionPayload>;

export function contextOf({ guild, kind }: Channel): 0 | 1 | 2 {
  return guild ? 0 : kind === "bot-dm" ? 1 : 2;
}

export function interactionPayload(
  id: string,
  token: string,
  applicationId: string,
  action: Action,
) {
  const { user, channel, host, data } = action;
  const { guild } = channel;
  const member = guild?.members.get(user.id);
  const permissions = member && bitSet(channel.permissionsOf(user));
  return {
    id,
    token,
    application_id: applicationId,
    type: action.typing ? (4 as const) : host ? (3 as const) : (2 as const),
    version: 1,
    data,
    locale: user.locale,
    context: contextOf(channel),
    channel_id: channel.id,
    channel: { permissions, ...channelJson(channel) },
    app_permissions: bitSet(guild?.hasBot ? channel.botPermissions : GUEST_PERMISSIONS),
    authorizing_integration_owners: ownersJson(channel, host?.interaction?.user ?? user),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    ...(host && { message: messageJson(host) }),
    ...(guild && member
      ? {
          guild_id: guild.id,
          guild: { id: guild.id, locale: guild.locale, features: [] },
          guild_locale: guild.locale,
          member: {
            user: userJson(user),
            permissions,
            deaf: false,
            mute: false,
            ...memberJson(member),
          },
        }
      : { user: userJson(user) }),
  };
}

/** The details of the users, channels and roles that someone picked while in `here`. */
export function resolvedJson(
  here: Channel,
  picker: User,
  users: readonly User[],
  channels: readonly Channel[] = [],
  roles: readonly Role[] = [],
) {
  const members = users.flatMap((user) => here.guild?.members.get(user.id) ?? []);
  const groups = {
    users: users.map((user) => [user.id, userJson(user)]),
    members: members.map((member) => [
      member.user.id,
      { ...memberJson(member), permissions: bitSet(here.permissionsOf(member.user)) },
    ]),
    roles: roles.map((role) => [role.id, here.guild && roleJson(here.guild, role)]),
    channels: channels.map((channel) => [
      channel.id,
      {
        ...channelJson(channel),
        permissions: bitSet(channel.permissionsOf(picker)),
        app_permissions: bitSet(channel.hasBot ? channel.botPermissions : GUEST_PERMISSIONS),
      },
    ]),
  };
  const filled = Object.entries(groups).filter(([, entries]) => entries.length > 0);
  if (filled.length === 0) return {};
  return {
    resolved: Object.fromEntries(
      filled.map(([kind, entries]) => [kind, Object.fromEntries(entries)]),
    ),
  };
}
