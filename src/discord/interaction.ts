import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  Constants,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Place } from "./messages/message-ref.ts";
import { allows, lackToPost, lackToShow, type PostingPermission } from "./permissions.ts";

/** A Discord user, as an interaction describes them. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  /** In the server where the interaction happened. */
  readonly nickname: string | null;
}

/** Who is asking, and where. */
export interface Visit {
  readonly interactionId: string;
  readonly person: Person;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly thread?: Place["thread"];
  /** False where the bot is only a guest, brought by the user who installed it. */
  readonly installed: boolean;
  /** The server's, or outside one the member's. */
  readonly publicLocale: string;
}

export interface CommandInput {
  readonly kind: "command";
  /** Such as `rps play`. */
  readonly name: string;
  readonly options: ReadonlyMap<string, unknown>;
  readonly resolved: APIInteractionDataResolved;
  /** The option that is being typed, if the command is not yet sent and asks only for suggestions. */
  readonly focused?: string;
}

export interface ClickInput {
  readonly kind: "click";
  readonly customId: string;
  readonly messageId: string;
  /** The interaction that made the message, if one did. */
  readonly origin: string | null;
  readonly onPrivateMessage: boolean;
  /** The user whose command or click made the message. */
  readonly ownerId: string | null;
  /** What was picked, in a select menu. */
  readonly values: readonly string[];
}

/** What the handlers need of Discord's payload, whichever transport brought it. */
export interface Interaction extends Visit {
  readonly token: string;
  readonly botId: string;
  /** The channel that holds this thread or forum post. */
  readonly parentId: string | null;
  /** Who is in this chat, where Discord says. */
  readonly recipientIds: readonly string[] | null;
  /** Has Manage Server. */
  readonly manager: boolean;
  /** The member's roles, which never include @everyone. */
  readonly roleIds: readonly string[];
  /** In the bot's own DM. */
  readonly alone: boolean;
  /** The permissions for want of which Discord would make a guest app's replies private. */
  readonly memberLacks: readonly PostingPermission[];
  /** Those without which the bot cannot post an embed here unasked. */
  readonly botLacks: readonly PostingPermission[];
  /** Whether it may start a thread on a message here, and post in that. */
  readonly botCanThread: boolean;
  readonly locale: string;
  /** Whether the bot's own token can keep a board here. Without Embed Links, Discord may drop its score. */
  readonly reachable: boolean;
  readonly input: CommandInput | ClickInput;
}

export function venueOf({ guildId, channelId, thread, installed, publicLocale }: Visit) {
  return { guildId, channelId, thread, installed, locale: publicLocale };
}

const THREADS: readonly number[] = Constants.ThreadChannelTypes;

const WITH_THREADS: readonly unknown[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

const TO_EDIT: readonly PostingPermission[] = ["ViewChannel", "EmbedLinks"];

function personOf(user: APIUser, nickname: string | null | undefined): Person {
  const { id, username } = user;
  return { id, name: user.global_name || username, username, nickname: nickname || null };
}

/** Null for the kinds of interaction that this bot never asks for. */
export function readInteraction(raw: APIInteraction): Interaction | null {
  const user = raw.member?.user ?? raw.user;
  const channelId = raw.channel?.id ?? raw.channel_id;
  const input = readInput(raw);
  if (!user || !channelId || !input || !("locale" in raw)) return null;

  const installed = ApplicationIntegrationType.GuildInstall in raw.authorizing_integration_owners;
  const { channel, member } = raw;
  const inThread =
    channel !== undefined && "parent_id" in channel && THREADS.includes(channel.type);
  const parentId = (inThread && channel.parent_id) || null;
  const recipients = channel && "recipients" in channel ? channel.recipients : undefined;
  const botLacks = lackToPost(BigInt(raw.app_permissions ?? 0), inThread);
  return {
    interactionId: raw.id,
    token: raw.token,
    person: personOf(user, raw.member?.nick),
    guildId: raw.guild_id ?? null,
    channelId,
    installed,
    botId: raw.application_id,
    parentId,
    thread: inThread
      ? { refuge: channel.type === ChannelType.PrivateThread ? null : parentId }
      : undefined,
    recipientIds: recipients?.map(({ id }) => id) ?? null,
    manager: allows(member?.permissions, PermissionFlagsBits.ManageGuild),
    roleIds: member?.roles ?? [],
    memberLacks: installed || !member ? [] : lackToShow(BigInt(member.permissions), inThread),
    alone: raw.context === InteractionContextType.BotDM,
    botLacks,
    botCanThread:
      WITH_THREADS.includes(channel?.type) &&
      allows(raw.app_permissions, PermissionFlagsBits.CreatePublicThreads) &&
      allows(raw.app_permissions, PermissionFlagsBits.SendMessagesInThreads),
    locale: raw.locale,
    publicLocale: raw.guild_locale ?? raw.locale,
    reachable: installed && (!raw.guild_id || !botLacks.some((name) => TO_EDIT.includes(name))),
    input,
  };
}

function readInput(raw: APIInteraction): Interaction["input"] | null {
  if (raw.type === InteractionType.MessageComponent) {
    return {
      kind: "click",
      customId: raw.data.custom_id,
      messageId: raw.message.id,
      origin: raw.message.interaction_metadata?.id ?? null,
      onPrivateMessage: ((raw.message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      ownerId: raw.message.interaction_metadata?.user.id ?? null,
      values: "values" in raw.data ? raw.data.values : [],
    };
  }
  const typing = raw.type === InteractionType.ApplicationCommandAutocomplete;
  if (raw.type !== InteractionType.ApplicationCommand && !typing) return null;
  if (raw.data.type === ApplicationCommandType.User) {
    const { name, target_id, resolved } = raw.data;
    return { kind: "command", name, options: new Map([["target", target_id]]), resolved };
  }
  if (raw.data.type !== ApplicationCommandType.ChatInput) return null;

  const [first] = raw.data.options ?? [];
  const sub = first?.type === ApplicationCommandOptionType.Subcommand ? first : null;
  const focused = sub?.options?.find((option) => "focused" in option && option.focused);
  return {
    kind: "command",
    name: sub ? `${raw.data.name} ${sub.name}` : raw.data.name,
    options: new Map(sub?.options?.map(nameAndValue)),
    resolved: raw.data.resolved ?? {},
    ...(typing && { focused: focused?.name ?? "" }),
  };
}

function nameAndValue(option: APIApplicationCommandInteractionDataOption): [string, unknown] {
  return [option.name, "value" in option ? option.value : undefined];
}
