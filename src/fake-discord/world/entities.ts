// Servers, channels and messages share a file because each refers to its parent and its children.

import { SnowflakeUtil } from "discord.js";
import type { ActionRow } from "../limits/components.ts";
import type { Embed } from "../limits/embeds.ts";
import { BOT_PERMISSIONS, MEMBER_PERMISSIONS, type Permission } from "./permissions.ts";
import { newRole, type Role, type RoleOptions } from "./role.ts";
import type { Clock } from "./snowflake.ts";
import type { User } from "./user.ts";

/** What they need of the world that holds them. */
interface Surroundings {
  readonly clock: Clock;
  readonly bot: User;
  readonly channels: Map<string, Channel>;
  nextId(): string;
  publish(message: Message): Message;
  deleteMessage(message: Message): void;
  emit(event: "guildInstall" | "rolesChange", guild: Guild): unknown;
}

export interface GuildOptions {
  name: string;
  locale?: string;
  /** False for a server that reaches the app only through its members' own installs. */
  installed?: boolean;
  /** Installed with `applications.commands` alone, so the bot is not a member. */
  commandsOnly?: boolean;
  /** Whether members have Use External Apps, without which a guest app's replies are private. */
  externalApps?: boolean;
  /** Servers are dealt to the shards in turn unless one is named. */
  shard?: number;
}

export interface Member {
  readonly user: User;
  readonly joinedAt: number;
  nick: string | null;
  /** Has Manage Server, whatever their roles. */
  manager: boolean;
  readonly roles: Set<Role>;
}

export class Guild {
  readonly id: string;
  readonly members = new Map<string, Member>();
  readonly channels = new Set<Channel>();
  readonly everyone: Role;
  /** The role that the bot has once it is installed. It begins with Manage Roles. */
  readonly botRole: Role;
  /** Lowest first, so a role's index is its position. */
  roles: readonly Role[];
  /** The first manager, unless changed. */
  owner: User | undefined;
  /** The server requires two-factor authentication for moderation, and the bot's owner has none. */
  demandsTwoFactor = false;
  name: string;
  locale: string;
  externalApps: boolean;
  readonly #commandsOnly: boolean;
  readonly #world: Surroundings;

  constructor(world: Surroundings, id: string, options: GuildOptions) {
    this.#world = world;
    this.id = id;
    this.name = options.name;
    this.locale = options.locale ?? "en-US";
    this.externalApps = options.externalApps ?? true;
    this.#commandsOnly = options.commandsOnly ?? false;
    this.everyone = newRole(id, { name: "@everyone", permissions: MEMBER_PERMISSIONS });
    // Not the next id, which would shift those by which a stored fixture knows its members and channels.
    this.botRole = newRole(String(BigInt(id) + 2n ** 21n), {
      name: world.bot.name,
      permissions: ["ManageRoles"],
      managed: true,
    });
    this.roles = [this.everyone];
  }

  /** Whether the server has the app, with or without its bot. */
  get installed(): boolean {
    return this.#commandsOnly || this.hasBot;
  }

  get hasBot(): boolean {
    return this.members.has(this.#world.bot.id);
  }

  install(): void {
    if (this.hasBot) return;
    this.addMember(this.#world.bot).roles.add(this.botRole);
    this.moveRole(this.botRole, 1);
    this.#world.emit("guildInstall", this);
  }

  addMember(user: User, options: { nick?: string; manager?: boolean } = {}): Member {
    const { nick = null, manager = false } = options;
    const member = {
      user,
      nick,
      manager,
      joinedAt: this.#world.clock.now(),
      roles: new Set<Role>(),
    };
    if (manager) this.owner ??= user;
    this.members.set(user.id, member);
    return member;
  }

  #member(user: User): Member {
    const member = this.members.get(user.id);
    if (!member) throw new Error(`${user.name} is not in ${this.name}.`);
    return member;
  }

  /** As in Discord, a new role is the lowest. */
  addRole(options: RoleOptions): Role {
    const role = newRole(this.#world.nextId(), options);
    this.moveRole(role, 1);
    return role;
  }

  /** To the top, unless a position is given. */
  moveRole(role: Role, position = this.roles.length): void {
    this.roles = this.roles.filter((each) => each !== role).toSpliced(position, 0, role);
    this.#world.emit("rolesChange", this);
  }

  deleteRole(role: Role): void {
    this.roles = this.roles.filter((each) => each !== role);
    for (const { roles } of this.members.values()) roles.delete(role);
    this.#world.emit("rolesChange", this);
  }

  giveRole(user: User, role: Role): void {
    this.#member(user).roles.add(role);
    this.#world.emit("rolesChange", this);
  }

  takeRole(user: User, role: Role): void {
    this.#member(user).roles.delete(role);
    this.#world.emit("rolesChange", this);
  }

  holdersOf(role: Role): User[] {
    return [...this.members.values()]
      .filter(({ roles }) => roles.has(role))
      .map(({ user }) => user);
  }

  removeMember(user: User): void {
    this.members.delete(user.id);
  }

  addChannel({ name, kind = "text", parent, id }: ChannelOptions): Channel {
    const parentKind = PARENT_KINDS[kind];
    const inNews = kind === "thread" && parent?.kind === "announcement";
    if (parent && parent.kind !== parentKind && !inNews) {
      throw new Error(`A ${kind} channel cannot be inside a ${parent.kind} channel.`);
    }
    const home =
      parent ?? (parentKind && this.addChannel({ name: `${name}-parent`, kind: parentKind }));
    const channel = new Channel(this.#world, { id, name, kind, guild: this, parent: home });
    this.channels.add(channel);
    this.#world.channels.set(channel.id, channel);
    return channel;
  }
}

type GuildChannelKind =
  "text" | "announcement" | "voice" | "thread" | "private-thread" | "forum" | "forum-post";
export type ChannelKind = GuildChannelKind | "bot-dm" | "group-dm";

const PARENT_KINDS: Partial<Record<GuildChannelKind, GuildChannelKind>> = {
  thread: "text",
  "private-thread": "text",
  "forum-post": "forum",
};

export interface ChannelOptions {
  name: string;
  kind?: GuildChannelKind;
  /** The channel that holds a thread or a forum post; one is made if none is given. */
  parent?: Channel;
  /** A thread started on a message takes the message's id. */
  id?: string;
}

interface Place {
  id?: string;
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
  /** The only ones that a private thread admits, the bot included. Change it freely. */
  readonly threadMembers = new Set<User>();
  /** An archived thread takes no edits. Any new message or interaction reopens it, unless it is locked. */
  archived = false;
  /** A locked thread takes no posts or edits from a bot without Manage Threads. */
  locked = false;
  deleted = false;
  readonly #hiddenFrom: Set<string>;
  readonly #denied: Map<User, readonly Permission[]>;
  readonly #world: Surroundings;

  constructor(world: Surroundings, { id, name, kind, guild, parent, recipients = [] }: Place) {
    this.#world = world;
    this.id = id ?? world.nextId();
    this.name = name;
    this.kind = kind;
    this.guild = guild;
    this.parent = parent;
    this.recipients = recipients;
    this.botPermissions = parent?.botPermissions ?? new Set(BOT_PERMISSIONS);
    this.#hiddenFrom = parent ? parent.#hiddenFrom : new Set();
    this.#denied = parent ? parent.#denied : new Map();
  }

  /** Oldest first, everyone's ephemeral messages included. */
  get messages(): Message[] {
    return [...this.history];
  }

  /** False where the app is only a guest of the user who installed it. */
  get installed(): boolean {
    return this.guild ? this.guild.installed : this.kind === "bot-dm";
  }

  get hasBot(): boolean {
    return this.guild ? this.guild.hasBot : this.kind === "bot-dm";
  }

  /** The messages that `user` sees here. */
  visibleTo(user: User): Message[] {
    if (!this.admits(user)) return [];
    return this.messages.filter(({ ephemeralFor }) => !ephemeralFor || ephemeralFor === user);
  }

  admits(user: User): boolean {
    if (this.deleted) return false;
    if (this.kind === "private-thread" && !this.threadMembers.has(user)) return false;
    if (user === this.#world.bot) return this.hasBot && this.botPermissions.has("ViewChannel");
    if (!this.guild) return this.recipients.includes(user);
    return this.guild.members.has(user.id) && !this.#hiddenFrom.has(user.id);
  }

  permissionsOf(user: User): Permission[] {
    if (user === this.#world.bot) return [...this.botPermissions];
    const permissions = this.admits(user) ? [...MEMBER_PERMISSIONS] : [];
    if (this.guild?.externalApps) permissions.push("UseExternalApps");
    const member = this.guild?.members.get(user.id);
    if (member?.manager) permissions.push("ManageGuild");
    for (const role of member?.roles ?? [])
      permissions.push(
        ...role.permissions,
        ...(role.overwrites.get((this.parent ?? this).id) ?? []),
      );
    return permissions.filter((each) => !this.#denied.get(user)?.includes(each));
  }

  /** A member's own overwrite, in a channel and its threads. It replaces any earlier one. */
  deny(user: User, ...permissions: Permission[]): void {
    this.#denied.set(user, permissions);
  }

  /** Whether others see what a guest app answers this user. */
  showsGuestReplies(user: User): boolean {
    const held = this.permissionsOf(user);
    const toPost = this.parent ? "SendMessagesInThreads" : "SendMessages";
    return !this.guild || (held.includes("UseExternalApps") && held.includes(toPost));
  }

  hideFrom(user: User): void {
    if (user === this.#world.bot) this.botPermissions.delete("ViewChannel");
    else this.#hiddenFrom.add(user.id);
  }

  /** What a person does by acting in an archived thread. */
  reopen(): void {
    if (!this.locked) this.archived = false;
  }

  say(user: User, text: string): Message {
    this.reopen();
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
  /** Whom a user command was run on. */
  readonly target?: User;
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
