import type { Embed } from "../limits/embeds.ts";
import { type Draft, MAX_ATTACHMENTS } from "../limits/message.ts";
import { invalidField, refusal } from "../refusal.ts";
import { type Attachment, type Channel, Message, type Origin } from "./entities.ts";
import { pingsOf } from "./pings.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

export interface Reply {
  interaction: Origin;
  ephemeralFor: User | null;
}

/** Posts as the bot. With no draft, it posts the "thinking" placeholder of a deferred reply. */
export function post(world: World, channel: Channel, draft: Draft | null, reply?: Reply): Message {
  if (channel.deleted) throw refusal("unknownChannel");
  const message = new Message(world.nextId(), channel, world.bot);
  message.interaction = reply?.interaction ?? null;
  message.ephemeralFor = reply?.ephemeralFor ?? null;
  refuseIfLocked(message);
  if (draft) {
    write(world, message, draft);
    message.pinged = pingsOf(world, message, draft.body);
  } else {
    message.loading = true;
  }
  if (!message.ephemeralFor) channel.archived = false;
  return world.publish(message);
}

export function edit(world: World, message: Message, draft: Draft): Message {
  if (message.deleted) throw refusal("unknownMessage");
  if (message.channel.archived && !message.ephemeralFor) throw refusal("threadArchived");
  refuseIfLocked(message);
  write(world, message, draft);
  if (!message.loading) message.editedAt = world.clock.now();
  message.loading = false;
  world.emit("messageUpdate", message);
  return message;
}

/** An ephemeral message is no part of the thread, so the thread's state does not bind it. */
function refuseIfLocked({ channel, ephemeralFor }: Message): void {
  if (channel.locked && !ephemeralFor && !channel.botPermissions.has("ManageThreads")) {
    throw refusal("threadLocked");
  }
}

/** Omitted fields stay and null clears. A refusal leaves the message as it was. */
function write(world: World, message: Message, draft: Draft): void {
  const { body } = draft;
  const attachments = attachmentsAfter(world, message, draft);
  const content = body.content === undefined ? message.content : (body.content?.trim() ?? "");
  const components = body.components === undefined ? message.components : (body.components ?? []);
  const embeds =
    body.embeds === undefined
      ? message.embeds
      : (body.embeds ?? []).map((embed) => withFiles(embed, attachments));
  if (!content && embeds.length + components.length + attachments.length === 0) {
    throw refusal("emptyMessage");
  }
  message.content = content;
  message.embeds = embeds;
  message.components = components;
  message.attachments = attachments;
}

function attachmentsAfter(world: World, message: Message, { body, files }: Draft): Attachment[] {
  const listed = (id: string) => body.attachments?.find((entry) => String(entry.id) === id);
  const kept = message.attachments.filter(({ id }) => body.attachments === undefined || listed(id));
  const added = files.map(({ slot, filename: uploadedAs, contentType, bytes }) => {
    const id = world.nextId();
    const filename = listed(slot)?.filename ?? uploadedAs;
    const url = `${world.origin}/attachments/${message.id}/${id}/${encodeURIComponent(filename)}`;
    const description = listed(slot)?.description ?? undefined;
    return { id, filename, description, contentType, bytes, url };
  });
  if (kept.length + added.length > MAX_ATTACHMENTS) {
    throw invalidField(["attachments"], `Must be ${MAX_ATTACHMENTS} or fewer in length.`);
  }
  return [...kept, ...added];
}

/** A picture that names a missing attachment is dropped without an error. */
function withFiles(embed: Embed, attachments: readonly Attachment[]): Embed {
  const { image, ...rest } = embed;
  if (!image?.url.startsWith("attachment://")) return embed;
  const file = attachments.find(({ filename }) => image.url === `attachment://${filename}`);
  return file ? { ...rest, image: { url: file.url } } : rest;
}
