import { type APIEmbed, chatInputApplicationCommandMention } from "discord.js";
import type { DiscordApi } from "../api.ts";
import type { Message } from "../reply.ts";

/** A user's text cannot look like this, since its backticks and slashes are escaped. */
const NAMED = /`\/([\w-]+) ([\w-]+)`/g;

/**
 * Makes a clickable mention of each command that a text names, as in "`/rps play`". `ids` are those of
 * the top-level commands, by name, and may be filled in later.
 */
export function withCommandMentions(api: DiscordApi, ids: ReadonlyMap<string, string>): DiscordApi {
  const inText = (text: string) =>
    text.replace(NAMED, (named, parent: string, name: string) => {
      const id = ids.get(parent);
      return id ? chatInputApplicationCommandMention(parent, name, id) : named;
    });
  const inEmbed = (embed: APIEmbed): APIEmbed => {
    const { description, fields } = embed;
    if (!fields && !description?.includes("`/")) return embed;
    return {
      ...embed,
      description: description && inText(description),
      fields: fields?.map((field) => ({ ...field, value: inText(field.value) })),
    };
  };
  const linked = (message: Message): Message => ({
    ...message,
    content: message.content && inText(message.content),
    embeds: message.embeds?.map(inEmbed),
  });
  return {
    ...api,
    acknowledge: (interaction, reply) =>
      api.acknowledge(interaction, { ...reply, message: linked(reply.message) }),
    followUp: (token, message, as) => api.followUp(token, linked(message), as),
    post: (channelId, message, nonce) => api.post(channelId, linked(message), nonce),
    edit: (handle, message) => api.edit(handle, linked(message)),
  };
}
