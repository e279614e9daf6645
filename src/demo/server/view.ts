import { Locale } from "discord.js";
import type { Embed } from "../../fake-discord/limits/embeds.ts";
import type { Attachment, Message } from "../../fake-discord/world/entities.ts";
import type { User } from "../../fake-discord/world/user.ts";
import { appsFor, offersTo } from "./offers.ts";
import { channelsOf, type PracticeServer } from "./practice-server.ts";
import type { FileView, MessageView, Person, View } from "./protocol.ts";

const MESSAGES_SHOWN = 200;
export const LOCALES: string[] = Object.values(Locale);

function personIn({ guild }: PracticeServer, { id, name, locale, bot }: User): Person {
  const member = guild.members.get(id);
  return { id, name: member?.nick ?? name, locale, bot, manager: member?.manager ?? false };
}

/** `urlOf` says where the page finds an attachment. It loads no picture from anywhere else. */
export function messageView(
  server: PracticeServer,
  me: User,
  message: Message,
  urlOf: (file: Attachment) => string,
): MessageView {
  const { interaction, embeds, attachments } = message;
  const fileView = (file: Attachment): FileView => ({
    name: file.filename,
    url: urlOf(file),
    size: file.bytes.length,
    alt: file.description,
  });
  const picture = (given: Embed["image"]) => {
    const file = attachments.find(({ url }) => url === given?.url);
    return file ? fileView(file) : null;
  };
  const embedded = embeds.map(({ image }) => image?.url);
  return {
    id: message.id,
    author: personIn(server, message.author),
    content: message.content,
    embeds: embeds.map((embed) => ({ ...embed, image: picture(embed.image) })),
    rows: message.components,
    files: attachments.filter(({ url }) => !embedded.includes(url)).map(fileView),
    origin: interaction?.command
      ? {
          user: personIn(server, interaction.user),
          command: `${interaction.target ? "" : "/"}${interaction.command}`,
        }
      : null,
    private: message.ephemeralFor !== null,
    pingsMe: message.pinged.includes(me.id) || message.pinged.includes("everyone"),
    edited: message.editedAt !== null,
    createdAt: message.createdAt,
  };
}

export function viewFor(server: PracticeServer, me: User): View {
  const { discord, guild, members, welcome } = server;
  const person = (user: User) => personIn(server, user);
  const local = ({ url }: Attachment) => url.slice(discord.origin.length);
  return {
    takenAt: performance.timeOrigin + performance.now(),
    ahead: server.time?.ahead() ?? null,
    me: person(me),
    bot: person(discord.bot),
    members: members.map(person),
    server: { id: guild.id, name: guild.name, locale: guild.locale },
    roles: guild.roles.toReversed().map((role) => ({
      id: role.id,
      name: role.name,
      holderIds: guild.holdersOf(role).map(({ id }) => id),
    })),
    channels: channelsOf(server, me).map((channel) => ({
      id: channel.id,
      name: channel.name,
      direct: !channel.guild,
      parentId: channel.parent?.id ?? null,
      commands: offersTo(discord, me, channel),
      apps: appsFor(discord, me, channel),
      messages: channel
        .visibleTo(me)
        .slice(-MESSAGES_SHOWN)
        .map((message) => messageView(server, me, message, local)),
    })),
    locales: LOCALES,
    welcome,
  };
}
