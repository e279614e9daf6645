import { type Draft, parseDraft } from "../limits/message.ts";
import { threadBody } from "../limits/thread.ts";
import { channelJson, messageJson } from "../payloads.ts";
import { parseOrRefuse, refusal } from "../refusal.ts";
import type { Channel, Message } from "../world/entities.ts";
import type { Permission } from "../world/permissions.ts";
import { edit, post } from "../world/posting.ts";
import { registry } from "../world/registry.ts";
import type { World } from "../world/world.ts";
import { botRoute, NO_CONTENT, ok, type Route } from "./route.ts";

const MESSAGE = "/channels/*/messages/*";

/** Discord says only "the past few minutes". */
const NONCE_LIFE_MS = 5 * 60_000;

/** The routes that need the bot to be in the channel. */
export function channelRoutes(world: World): Route[] {
  // A nonce belongs to the author, so it holds across channels.
  const byNonce = registry<Message>(world.record);

  /** The earlier message if an enforced nonce repeats, even one since deleted; otherwise a new one. */
  function postOnce(channel: Channel, draft: Draft): Message {
    const nonce = draft.body.nonce?.toString();
    const earlier = nonce && draft.body.enforce_nonce && byNonce.get(nonce);
    if (earlier && world.clock.now() - earlier.createdAt < NONCE_LIFE_MS) return earlier;
    const message = post(world, channel, draft);
    if (nonce) byNonce.set(nonce, message);
    return message;
  }

  function channelAt(id: string): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw refusal("unknownChannel");
    if (!channel.admits(world.bot)) throw refusal("missingAccess");
    return channel;
  }

  function messageAt(channelId: string, id: string): Message {
    const channel = channelAt(channelId);
    const message = world.message(id);
    if (message?.channel !== channel || message.ephemeralFor) throw refusal("unknownMessage");
    return message;
  }

  return [
    botRoute("GET", "/channels/*", (_request, id) => ok(channelJson(channelAt(id)))),
    botRoute("POST", "/channels/*/messages", (request, id) => {
      const channel = channelAt(id);
      if (channel.kind === "forum") throw refusal("notATextChannel");
      demand(channel, channel.parent ? "SendMessagesInThreads" : "SendMessages");
      const draft = permitted(channel, parseDraft(request));
      const message = postOnce(channel, draft);
      return ok({ ...messageJson(message), nonce: draft.body.nonce ?? undefined });
    }),
    botRoute("POST", `${MESSAGE}/threads`, ({ body }, channelId, id) => {
      const parent = channelAt(channelId);
      if (!["text", "announcement"].includes(parent.kind) || !parent.guild)
        throw refusal("wrongChannelType");
      demand(parent, "CreatePublicThreads");
      const { name } = parseOrRefuse(threadBody, body ?? {});
      const message = messageAt(channelId, id);
      if (world.channels.has(message.id)) throw refusal("threadExists");
      const thread = parent.guild.addChannel({ id: message.id, name, kind: "thread", parent });
      return { status: 201, body: channelJson(thread) };
    }),
    botRoute("GET", MESSAGE, (_request, channelId, id) => {
      if (!channelAt(channelId).botPermissions.has("ReadMessageHistory"))
        throw refusal("missingAccess");
      return ok(messageJson(messageAt(channelId, id)));
    }),
    botRoute("PATCH", MESSAGE, (request, channelId, id) => {
      const message = messageAt(channelId, id);
      if (message.author !== world.bot) throw refusal("notTheAuthor");
      return ok(messageJson(edit(world, message, permitted(message.channel, parseDraft(request)))));
    }),
    botRoute("DELETE", MESSAGE, (_request, channelId, id) => {
      const message = messageAt(channelId, id);
      if (message.author !== world.bot) demand(message.channel, "ManageMessages");
      world.deleteMessage(message);
      return NO_CONTENT;
    }),
  ];
}

function demand(channel: Channel, permission: Permission): void {
  if (!channel.botPermissions.has(permission)) throw refusal("missingPermissions");
}

/** Without Embed Links, a message that has anything else loses its embeds, with no error. */
function permitted(channel: Channel, draft: Draft): Draft {
  const { body, files } = draft;
  if (files.length > 0) demand(channel, "AttachFiles");
  if (!body.embeds?.length || channel.botPermissions.has("EmbedLinks")) return draft;
  if (!body.content && !body.components?.length) demand(channel, "EmbedLinks");
  return { ...draft, body: { ...body, embeds: [] } };
}
