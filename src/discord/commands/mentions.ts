import { type APIEmbed, chatInputApplicationCommandMention } from "discord.js";
import type { Rewrite } from "../messages/rewrite.ts";

/** A user's text cannot look like this, since its backticks and slashes are escaped. */
const NAMED = /`\/([^\s`]+) ([\w-]+)`/g;

/**
 * Makes a clickable mention of each command that a text names, as in "`/rps play`". `ids` are those of
 * the top-level commands, by name, and may be filled in later.
 */
export function mentionCommands(ids: ReadonlyMap<string, string>): Rewrite {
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
  return (message) => ({
    ...message,
    content: message.content && inText(message.content),
    embeds: message.embeds?.map(inEmbed),
  });
}
