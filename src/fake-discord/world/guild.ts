import { Channel, type ChannelOptions } from "./channel.ts";
import { shardOf } from "./snowflake.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

export interface GuildOptions {
  name: string;
  locale?: string;
  /** False for a server that reaches the app only through its members' own installs. */
  installed?: boolean;
  /** Whether members have Use External Apps, without which a guest app's replies are private. */
  externalApps?: boolean;
  /** Servers are dealt to the shards in turn unless one is named. */
  shard?: number;
}

export interface Member {
  readonly user: User;
  readonly joinedAt: number;
  nick: string | null;
  /** Has Manage Server. */
  manager: boolean;
}

export class Guild {
  readonly id: string;
  readonly members = new Map<string, Member>();
  readonly channels = new Set<Channel>();
  name: string;
  locale: string;
  externalApps: boolean;
  readonly #world: World;

  constructor(world: World, id: string, options: GuildOptions) {
    this.#world = world;
    this.id = id;
    this.name = options.name;
    this.locale = options.locale ?? "en-US";
    this.externalApps = options.externalApps ?? true;
  }

  get installed(): boolean {
    return this.members.has(this.#world.bot.id);
  }

  get shard(): number {
    return shardOf(this.id, this.#world.shards);
  }

  install(): void {
    if (this.installed) return;
    this.addMember(this.#world.bot);
    this.#world.emit("guildInstall", this);
  }

  uninstall(): void {
    if (this.members.delete(this.#world.bot.id)) this.#world.emit("guildUninstall", this);
  }

  addMember(user: User, options: { nick?: string; manager?: boolean } = {}): Member {
    const { nick = null, manager = false } = options;
    const member = { user, nick, manager, joinedAt: this.#world.clock.now() };
    this.members.set(user.id, member);
    return member;
  }

  removeMember(user: User): void {
    this.members.delete(user.id);
  }

  addChannel({ name, kind = "text", parent }: ChannelOptions): Channel {
    const parentKind = kind === "thread" ? "text" : kind === "forum-post" ? "forum" : undefined;
    if (parent && parent.kind !== parentKind) {
      throw new Error(`A ${kind} channel cannot be inside a ${parent.kind} channel.`);
    }
    const home =
      parent ?? (parentKind && this.addChannel({ name: `${name}-parent`, kind: parentKind }));
    const channel = new Channel(this.#world, { name, kind, guild: this, parent: home });
    this.channels.add(channel);
    this.#world.channels.set(channel.id, channel);
    return channel;
  }
}
