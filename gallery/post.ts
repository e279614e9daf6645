import { DefaultRestOptions, DiscordAPIError, REST, Routes } from "discord.js";
import type { Credentials } from "../src/discord/rest/uplink.ts";
import { asOf, type Shot } from "./shot.ts";

const MAX_CONTENT = 2000;

/** The shot as a request, under its title, with controls that reach no bot and mentions that ping nobody. */
function requestFor(shot: Shot) {
  const { content, embeds, rows, files: loose } = asOf(Date.now(), shot);
  const pictures = embeds.flatMap(({ image }) => image ?? []);
  const files = [...pictures, ...loose];
  const attached = (picture: { name: string } | null) =>
    picture ? { url: `attachment://${picture.name}` } : undefined;
  const titled = `-# ${shot.language} · ${shot.feature} · ${shot.title}\n${content}`;
  return {
    body: {
      content: titled.length > MAX_CONTENT ? content : titled,
      embeds: embeds.map((embed) => ({
        ...embed,
        image: attached(embed.image),
      })),
      components: rows.map((row) => ({
        ...row,
        components: row.components.map((control) => ({ ...control, disabled: true })),
      })),
      attachments: files.map(({ name, alt }, id) => ({ id, filename: name, description: alt })),
      allowed_mentions: { parse: [] },
    },
    files: files.map(({ name, url }) => ({
      name,
      data: Buffer.from(url.slice(url.indexOf(",") + 1), "base64"),
    })),
  };
}

/** Returns a line for each screen that Discord refuses. A bad token or channel throws at once. */
export async function post(
  shots: readonly Shot[],
  channelId: string,
  { token, apiUrl }: Credentials,
): Promise<string[]> {
  // Unlike the bot's own client, this one waits out every rate limit.
  const rest = new REST({ api: apiUrl ?? DefaultRestOptions.api }).setToken(token);
  await rest.get(Routes.channel(channelId));
  const refused: string[] = [];
  for (const shot of shots) {
    await rest.post(Routes.channelMessages(channelId), requestFor(shot)).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      refused.push(`Discord refused "${shot.title}" (${shot.language}): ${error.message}`);
    });
  }
  return refused;
}
