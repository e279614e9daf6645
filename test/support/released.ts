import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { MessageFlags } from "discord.js";
import { readLines } from "../../src/db/backup/file.ts";
import { decodeBackup } from "../../src/db/backup/format.ts";
import { fillRedis } from "../../src/db/backup/redis.ts";
import { fillSqlite } from "../../src/db/backup/sqlite.ts";
import { parseStoreUrl } from "../../src/db/open-store.ts";
import { Message } from "../../src/fake-discord/world/entities.ts";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export const savedMessages = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

/** The store that a backup was taken of, as its release left it. A restore would end its live games. */
export async function install(name, url) {
  const [store, items] = [parseStoreUrl(url), decodeBackup(readLines(fixture(name)), name)];
  await (store.kind === "redis" ? fillRedis(store.url, items) : fillSqlite(store.path, items));
  return url;
}

/** Puts back the messages that a release posted, and returns those that the fixture names. */
export function repost(discord, name) {
  const posted = {};
  for (const saved of savedMessages(name)) {
    const { id, channelId, flags, userId, content, embeds, components } = saved;
    const message = new Message(id, discord.channels.get(channelId), discord.bot);
    const ephemeralFor = flags & MessageFlags.Ephemeral ? discord.users.get(userId) : null;
    discord.publish(Object.assign(message, { content, embeds, components, ephemeralFor }));
    if (saved.name) posted[saved.name] = message;
  }
  return posted;
}
