import type { Guild } from "./guild.ts";
import { Message } from "./message.ts";
import { BOT_PERMISSIONS, MEMBER_PERMISSIONS, type Permission } from "./permissions.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

type GuildChannelKind = "text" | "thread" | "forum" | "forum-post";
export type ChannelKind = GuildChannelKind | "bot-dm" | "group-dm";

export interface ChannelOptions {
  name: string;
  kind?: GuildChannelKind;
  /** The channel that holds a thread or a forum post; one is made if none is given. */
  parent?: Channel;
}

interface Place {
  name: string;
  kind: ChannelKind;
  guild?: Guild;
  parent?: Channel;
  recipients?: readonly User[];
}

export class Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly recipients: readonly User[];
  /** Change it freely. A thread shares its parent's, as it has no permissions of its own. */
  readonly botPermissions: Set<Permission>;
  readonly history = new Set<Message>();
  deleted = false;
  readonly #hiddenFrom: Set<string>;
  readonly #world: World;

  constructor(world: World, { name, kind, guild, parent, recipients = [] }: Place) {
    this.#world = world;
    this.id = world.nextId();
    this.name = name;
    this.kind = kind;
    this.guild = guild;
    this.parent = parent;
    this.recipients = recipients;
    this.botPermissions = parent?.botPermissions ?? new Set(BOT_PERMISSIONS);
    this.#hiddenFrom = parent ? parent.#hiddenFrom : new Set();
  }

  /** Oldest first, everyone's ephemeral messages included. */
  get messages(): Message[] {
    return [...this.history];
  }

  /** False where the app is only a guest of the user who installed it. */
  get hasBot(): boolean {
    return this.guild ? this.guild.installed : this.kind === "bot-dm";
  }

  /** The messages that `user` sees here. */
  visibleTo(user: User): Message[] {
    if (!this.admits(user)) return [];
    return this.messages.filter(({ ephemeralFor }) => !ephemeralFor || ephemeralFor === user);
  }

  admits(user: User): boolean {
    if (this.deleted) return false;
    if (user === this.#world.bot) return this.hasBot && this.botPermissions.has("ViewChannel");
    if (!this.guild) return this.recipients.includes(user);
    return this.guild.members.has(user.id) && !this.#hiddenFrom.has(user.id);
  }

  permissionsOf(user: User): Permission[] {
    if (user === this.#world.bot) return [...this.botPermissions];
    const permissions = this.admits(user) ? [...MEMBER_PERMISSIONS] : [];
    if (this.guild?.externalApps) permissions.push("UseExternalApps");
    if (this.guild?.members.get(user.id)?.manager) permissions.push("ManageGuild");
    return permissions;
  }

  hideFrom(user: User): void {
    if (user === this.#world.bot) this.botPermissions.delete("ViewChannel");
    else this.#hiddenFrom.add(user.id);
  }

  showTo(user: User): void {
    if (user === this.#world.bot) this.botPermissions.add("ViewChannel");
    else this.#hiddenFrom.delete(user.id);
  }

  say(user: User, text: string): Message {
    const message = new Message(this.#world.nextId(), this, user);
    message.content = text;
    return this.#world.publish(message);
  }

  delete(): void {
    for (const other of this.guild?.channels ?? []) if (other.parent === this) other.delete();
    for (const message of this.history) this.#world.deleteMessage(message);
    this.deleted = true;
    this.guild?.channels.delete(this);
    this.#world.channels.delete(this.id);
  }
}
