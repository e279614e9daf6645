import { Locale } from "discord.js";
import type { Embed } from "../../fake-discord/limits/embeds.ts";
import type { Message } from "../../fake-discord/world/entities.ts";
import type { User } from "../../fake-discord/world/user.ts";
import { offersTo } from "./offers.ts";
import { channelsOf, type PracticeServer } from "./practice-server.ts";
import type { MessageView, Person, View } from "./protocol.ts";

const MESSAGES_SHOWN = 200;
export const LOCALES: string[] = Object.values(Locale);

export function viewFor(server: PracticeServer, me: User): View {
  const { discord, guild, members, welcome } = server;

  const person = ({ id, name, locale, bot }: User): Person => {
    const member = guild.members.get(id);
    return { id, name: member?.nick ?? name, locale, bot, manager: member?.manager ?? false };
  };

  /** The page serves attachments itself, and loads no picture from anywhere else. */
  const local = (url: string) => url.slice(discord.origin.length);
  const picture = (given: Embed["image"]) =>
    given?.url.startsWith(`${discord.origin}/`) ? { url: local(given.url) } : null;

  function messageView(message: Message): MessageView {
    const { interaction, embeds } = message;
    const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
    return {
      id: message.id,
      author: person(message.author),
      content: message.content,
      embeds: embeds.map((embed) => ({
        ...embed,
        image: picture(embed.image),
        thumbnail: picture(embed.thumbnail),
      })),
      rows: message.components,
      files: message.attachments
        .filter(({ url }) => !embedded.includes(url))
        .map(({ filename, url, bytes }) => ({
          name: filename,
          url: local(url),
          size: bytes.length,
          picture: /\.(png|jpe?g|gif|webp)$/i.test(filename),
        })),
      origin: interaction?.command
        ? { user: person(interaction.user), command: interaction.command }
        : null,
      private: message.ephemeralFor !== null,
      pingsMe: message.pinged.includes(me.id) || message.pinged.includes("everyone"),
      loading: message.loading,
      edited: message.editedAt !== null,
      createdAt: message.createdAt,
    };
  }

  return {
    takenAt: performance.timeOrigin + performance.now(),
    me: person(me),
    bot: person(discord.bot),
    members: members.map(person),
    server: { id: guild.id, name: guild.name, locale: guild.locale },
    channels: channelsOf(server, me).map((channel) => ({
      id: channel.id,
      name: channel.name,
      direct: !channel.guild,
      commands: offersTo(discord, me, channel),
      messages: channel.visibleTo(me).slice(-MESSAGES_SHOWN).map(messageView),
    })),
    locales: LOCALES,
    welcome,
  };
}
