import { type Draft, parseDraft } from "../limits/message.ts";
import { threadBody } from "../limits/thread.ts";
import { channelJson, messageJson } from "../payloads.ts";
import { parseOrRefuse, refusal } from "../refusal.ts";
import type { Channel, Message } from "../world/entities.ts";
import { Nonces } from "../world/nonces.ts";
import type { Permission } from "../world/permissions.ts";
import { edit, post } from "../world/posting.ts";
import type { World } from "../world/world.ts";
import { botRoute, NO_CONTENT, ok, openRoute, type Route } from "./route.ts";

const MESSAGE = "/channels/*/messages/*";

/** The routes that need the bot to be in the channel, and the files that messages link to. */
export function channelRoutes(world: World): Route[] {
  const nonces = new Nonces(world);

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
      const message = nonces.once(draft.body, () => post(world, channel, draft));
      return ok({ ...messageJson(message), nonce: draft.body.nonce ?? undefined });
    }),
    botRoute("POST", `${MESSAGE}/threads`, ({ body }, channelId, id) => {
      const parent = channelAt(channelId);
      if (parent.kind !== "text" || !parent.guild) throw refusal("wrongChannelType");
      demand(parent, "CreatePublicThreads");
      const { name } = parseOrRefuse(threadBody, body ?? {});
      const message = messageAt(channelId, id);
      if (world.channels.has(message.id)) throw refusal("threadExists");
      const thread = parent.guild.addChannel({ id: message.id, name, kind: "thread", parent });
      return { status: 201, body: channelJson(thread) };
    }),
    botRoute("GET", MESSAGE, (_request, channelId, id) =>
      ok(messageJson(messageAt(channelId, id))),
    ),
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
    openRoute("GET", "/attachments/*/*/.+", (_request, messageId, id) => {
      const file = world.message(messageId)?.attachments.find((other) => other.id === id);
      if (!file) throw refusal("notFound");
      const headers = { "content-type": file.contentType, "content-security-policy": "sandbox" };
      return { status: 200, body: file.bytes, headers };
    }),
  ];
}

function demand(channel: Channel, permission: Permission): void {
  if (!channel.botPermissions.has(permission)) throw refusal("missingPermissions");
}

function permitted(channel: Channel, draft: Draft): Draft {
  if (draft.body.embeds?.length) demand(channel, "EmbedLinks");
  if (draft.files.length > 0) demand(channel, "AttachFiles");
  return draft;
}
