import type { MessageBody } from "../limits/message.ts";
import type { Message } from "./entities.ts";
import type { World } from "./world.ts";

/**
 * Whom a new message notifies. Role and mass mentions count whatever the bot's permissions,
 * since some server will have granted them.
 */
export function pingsOf(world: World, message: Message, body: MessageBody): string[] {
  if (message.ephemeralFor) return [];
  const allowed = body.allowed_mentions ?? {
    parse: message.interaction ? ["users"] : ["users", "roles", "everyone"],
  };
  const parsed = new Set(allowed.parse);
  const pinged = new Set<string>();
  for (const [, role, id] of message.content.matchAll(/<@(?:!|(&))?(\d+)>|@everyone|@here/g)) {
    if (id === undefined) {
      if (parsed.has("everyone")) pinged.add("everyone");
    } else if (role) {
      if (parsed.has("roles") || allowed.roles?.includes(id)) pinged.add(id);
    } else if (parsed.has("users") || allowed.users?.includes(id)) {
      const user = world.users.get(id);
      if (user && message.channel.admits(user)) pinged.add(id);
    }
  }
  return [...pinged];
}
