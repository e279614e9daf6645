import type { Interactions } from "../interactions/interactions.ts";
import type { World } from "../world/world.ts";
import type { Place } from "./route.ts";

/** Where a request lands, whether its path names a channel, a server or an interaction's token. */
export function placeOf(world: World, interactions: Interactions, path: string): Place {
  const [, root, id = "", token = ""] = path.split("/");
  if (root === "channels") return { channelId: id, guildId: world.channels.get(id)?.guild?.id };
  if (root === "interactions" || root === "webhooks") {
    const channel = interactions.channelOf(token);
    return { channelId: channel?.id, guildId: channel?.guild?.id };
  }
  return { guildId: /\/guilds\/(\d+)/.exec(path)?.[1] };
}
