import { SnowflakeUtil } from "discord.js";
import type { ActionRow } from "../limits/components.ts";
import type { Embed } from "../limits/embeds.ts";
import type { Channel } from "./channel.ts";
import type { User } from "./user.ts";

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description: string | undefined;
  readonly contentType: string;
  readonly bytes: Buffer;
  readonly url: string;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly user: User;
  /** Such as "rps play"; null when it was a button or a select. */
  readonly command: string | null;
}

/** A message as it was at one moment. It is plain data, fit to send as JSON. */
export type MessageSnapshot = ReturnType<Message["snapshot"]>;

/** Live: edits show here. An edit replaces the lists and never changes one in place. */
export class Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  content = "";
  embeds: readonly Embed[] = [];
  components: readonly ActionRow[] = [];
  attachments: readonly Attachment[] = [];
  ephemeralFor: User | null = null;
  interaction: Origin | null = null;
  /** The ids of the users and roles notified when it was posted, and "everyone" for a mass ping. */
  pinged: readonly string[] = [];
  /** A deferred reply that still shows "thinking". */
  loading = false;
  editedAt: number | null = null;
  deleted = false;

  constructor(id: string, channel: Channel, author: User) {
    this.id = id;
    this.channel = channel;
    this.author = author;
  }

  get channelId(): string {
    return this.channel.id;
  }

  get createdAt(): number {
    return SnowflakeUtil.timestampFrom(this.id);
  }

  snapshot() {
    return structuredClone({
      id: this.id,
      channelId: this.channelId,
      author: this.author,
      content: this.content,
      embeds: this.embeds,
      components: this.components,
      attachments: this.attachments.map(({ bytes, ...file }) => ({ ...file, size: bytes.length })),
      ephemeralFor: this.ephemeralFor,
      interaction: this.interaction,
      pinged: this.pinged,
      loading: this.loading,
      createdAt: this.createdAt,
      editedAt: this.editedAt,
      deleted: this.deleted,
    });
  }
}
