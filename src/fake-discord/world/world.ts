import { EventEmitter } from "node:events";
import { Channel, Guild, type GuildOptions, type Message } from "./entities.ts";
import { type Registry, registry } from "./registry.ts";
import { type Clock, shardOf, snowflakeAt, snowflakes } from "./snowflake.ts";
import { type User, type UserOptions, usernameFor } from "./user.ts";

const LONG_AGO = Date.UTC(2018, 0, 1);

export interface WorldEvents {
  messageCreate: [Message];
  messageUpdate: [Message];
  messageDelete: [Message];
  /** With the server whose own commands changed, or undefined for the global ones. */
  commandsChange: [Guild | undefined];
  guildInstall: [Guild];
  /** A role was made, moved, deleted, given or taken. */
  rolesChange: [Guild];
}

export interface WorldSettings {
  clock: Clock;
  record: boolean;
  shards: number;
  /** Such as "http://127.0.0.1:4000". */
  origin: string;
}

/** The people, places and messages, apart from how a bot reaches them. */
export class World extends EventEmitter<WorldEvents> {
  readonly clock: Clock;
  readonly record: boolean;
  readonly shards: number;
  readonly origin: string;
  readonly nextId: () => string;
  readonly bot: User;
  /** The application's switches in the Developer Portal. Change them freely. */
  readonly portal: { bot_require_code_grant: boolean; integration_types_config: object } = {
    bot_require_code_grant: false,
    integration_types_config: { 0: {}, 1: {} },
  };
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly #botDms = new Map<User, Channel>();
  readonly #messages: Registry<Message>;

  constructor({ clock, record, shards, origin }: WorldSettings, botName: string) {
    super();
    this.clock = clock;
    this.record = record;
    this.shards = shards;
    this.origin = origin;
    this.nextId = snowflakes(clock);
    this.#messages = registry(record, (message) => message.channel.history.delete(message));
    this.bot = this.addUser({ name: botName, bot: true });
  }

  get applicationId(): string {
    return this.bot.id;
  }

  addUser(options: UserOptions): User {
    const { name, locale = "en-US", bot = false, createdAt = LONG_AGO } = options;
    const serial = this.users.size + 1;
    const id = String(snowflakeAt(Number(createdAt), serial));
    const username = options.username ?? (bot ? name : usernameFor(name, serial));
    const user = { id, name, username, locale, bot };
    this.users.set(id, user);
    return user;
  }

  addGuild(options: GuildOptions): Guild {
    // The time in an id decides its shard, so servers are dated for it rather than by the clock.
    const serial = this.guilds.size;
    const first = LONG_AGO + (serial + 1) * this.shards;
    const shard = options.shard ?? serial % this.shards;
    const time = first - shardOf(String(snowflakeAt(first)), this.shards) + this.shards + shard;
    const guild = new Guild(this, String(snowflakeAt(time)), options);
    this.guilds.set(guild.id, guild);
    if ((options.installed ?? true) && !options.commandsOnly) guild.install();
    return guild;
  }

  botDm(user: User): Channel {
    const channel = this.#botDms.get(user) ?? this.#addChat("bot-dm", this.bot.name, [user]);
    this.#botDms.set(user, channel);
    return channel;
  }

  groupDm(users: readonly User[]): Channel {
    return this.#addChat("group-dm", users.map(({ name }) => name).join(", "), users);
  }

  /** The live message with this id, unless it is deleted. */
  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  publish(message: Message): Message {
    this.#messages.set(message.id, message);
    message.channel.history.add(message);
    this.emit("messageCreate", message);
    return message;
  }

  deleteMessage({ id }: { id: string }): void {
    const message = this.#messages.get(id);
    if (!message) return;
    message.deleted = true;
    message.channel.history.delete(message);
    this.#messages.delete(id);
    this.emit("messageDelete", message);
  }

  #addChat(kind: "bot-dm" | "group-dm", name: string, recipients: readonly User[]): Channel {
    const channel = new Channel(this, { kind, name, recipients });
    this.channels.set(channel.id, channel);
    return channel;
  }
}
