import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Gateway } from "./gateway/gateway.ts";
import {
  commandAction,
  commandsIn,
  type OptionValues,
  userCommandAction,
} from "./interactions/command-action.ts";
import {
  type ButtonTarget,
  type Choice,
  clickAction,
  type Seen,
  selectAction,
} from "./interactions/component-action.ts";
import { Endpoint, signedRequest } from "./interactions/endpoint.ts";
import type { Exchange } from "./interactions/interaction.ts";
import { type Delivery, Interactions } from "./interactions/interactions.ts";
import { type Latency, serveApi } from "./rest/api.ts";
import { applicationRoutes, commandRoutes } from "./rest/application-routes.ts";
import { channelRoutes } from "./rest/channel-routes.ts";
import { type Fault, Faults } from "./rest/faults.ts";
import { guildRoutes } from "./rest/guild-routes.ts";
import { interactionRoutes } from "./rest/interaction-routes.ts";
import { placeOf } from "./rest/place.ts";
import { RateLimits, type Rates } from "./rest/rate-limits.ts";
import { type RecordedRequest, Traffic } from "./rest/traffic.ts";
import { type Command, Commands } from "./world/commands.ts";
import type { Channel, Guild } from "./world/entities.ts";
import type { Clock } from "./world/snowflake.ts";
import type { User } from "./world/user.ts";
import { World } from "./world/world.ts";

const LOOPBACK = "127.0.0.1";

export interface FakeDiscordOptions {
  /** Dates ids, messages and responses, and decides the 3 s deadline and a token's 15 minutes. */
  clock?: Clock;
  /** False keeps no requests and only recent messages and tokens, so that memory is bounded. */
  record?: boolean;
  /** The number of shards that Discord recommends to the bot. */
  shards?: number;
  botName?: string;
  /** Off unless given: true for the usual sizes, or the ones that should differ from them. */
  rateLimits?: boolean | Partial<Rates>;
}

export async function startFakeDiscord(options: FakeDiscordOptions = {}): Promise<FakeDiscord> {
  // A bot's pooled connections must not be closed under it in a pause between clicks.
  const server = createServer({ keepAliveTimeout: 120_000 });
  await once(server.listen({ host: LOOPBACK, port: 0, backlog: 4096 }), "listening");
  return new FakeDiscord(server, options);
}

/** Discord's side of the protocol: a world, people who act in it, and the API that a bot sees. */
export class FakeDiscord extends World {
  /** For discord.js's `rest.api`. */
  readonly apiUrl = `${this.origin}/api`;
  readonly token = tokenFor(this.applicationId);
  /** The application's Ed25519 pair; the public half is its `verify_key`. */
  readonly keys = generateKeyPairSync("ed25519");
  /** Real milliseconds that an interaction takes to reach the bot. */
  gatewayDelay = 0;
  latency: Latency | null = null;
  /** Replace it to send interactions another way than by the gateway. */
  delivery: Delivery = ({ payload }) => {
    const guildId = "guild_id" in payload ? payload.guild_id : undefined;
    const send = () => this.#gateway.dispatch("INTERACTION_CREATE", payload, guildId);
    if (this.gatewayDelay > 0) void this.#traffic.during(() => sleep(this.gatewayDelay).then(send));
    else send();
  };
  readonly #traffic = new Traffic(this.record);
  readonly #faults = new Faults();
  readonly #commands = new Commands(this);
  readonly #interactions = new Interactions(this, (interaction) => this.delivery(interaction));
  readonly #endpoint = new Endpoint(this.origin);
  readonly #rateLimits: RateLimits | null;
  readonly #server: Server;
  readonly #gateway: Gateway;

  constructor(server: Server, options: FakeDiscordOptions) {
    const { clock = Date, record = true, shards = 1, botName = "Practice Bot" } = options;
    const { port } = server.address() as AddressInfo;
    super({ clock, record, shards, origin: `http://${LOOPBACK}:${port}` }, botName);
    this.#server = server;
    this.#gateway = new Gateway(server, this, this.token);
    const verifyKey = this.keys.publicKey.export({ format: "der", type: "spki" }).subarray(-32);
    const routes = [
      ...interactionRoutes(this, this.#interactions),
      ...channelRoutes(this),
      ...guildRoutes(this),
      ...applicationRoutes(this, this.#gateway, this.#endpoint, verifyKey.toString("hex")),
      ...commandRoutes(this, this.#commands),
    ];
    const { rateLimits } = options;
    this.#rateLimits = rateLimits ? new RateLimits(rateLimits === true ? {} : rateLimits) : null;
    const api = serveApi({
      clock,
      routes,
      token: this.token,
      traffic: this.#traffic,
      faults: this.#faults,
      rateLimits: this.#rateLimits,
      latency: (request) => this.latency?.(request),
      placeOf: (path) => placeOf(this, this.#interactions, path),
    });
    server.on("request", (request, response) => {
      if (!this.#endpoint.forward(request, response)) api(request, response);
    });
  }

  /** Gives the application an endpoint URL, which leads to whichever loopback port `route` picks. */
  useEndpoint(route: () => number): void {
    this.#endpoint.route = route;
    this.delivery = ({ payload }) =>
      this.#endpoint.deliver(
        signedRequest(JSON.stringify(payload), this.keys.privateKey, this.clock.now()),
      );
  }

  /**
   * Loses every interaction until `recover`, while the API works on: heartbeats go unanswered, and the
   * endpoint URL answers 502. If shards are named, only they are deaf.
   */
  deafen(...shards: number[]): void {
    const all = shards.length === 0;
    this.#gateway.isDeaf = (shard) => all || shards.includes(shard);
    this.#endpoint.cutOff = all;
  }

  recover(): void {
    this.#gateway.isDeaf = () => false;
    this.#endpoint.cutOff = false;
  }

  /** `status` is asked about each handshake, at `/gateway` or `/gateway/resume`, and refuses it by answering. */
  refuseHandshakes(status: Gateway["refuseHandshake"]): void {
    this.#gateway.refuseHandshake = status;
  }

  /** Sends a bot its servers so many real milliseconds after Ready. */
  delayGuilds(ms: number): void {
    this.#gateway.guildsDelay = ms;
  }

  /** Asks every shard for a heartbeat now, as Discord may. */
  requestHeartbeats(): void {
    this.#gateway.requestHeartbeats();
  }

  /** Heartbeats received on the gateway, answered or not. */
  get heartbeatCount(): number {
    return this.#gateway.heartbeatCount;
  }

  /** Runs a slash command such as "config set". Rejects what Discord's client would not send. */
  async command(
    user: User,
    channel: Channel,
    name: string,
    options: OptionValues = {},
  ): Promise<Exchange> {
    return this.#interactions.start(commandAction(this.#commands, user, channel, name, options));
  }

  /** Asks for suggestions, as a client does while the option `focused` is being typed. */
  async autocomplete(
    user: User,
    channel: Channel,
    name: string,
    focused: string,
    options: OptionValues = {},
  ): Promise<Exchange> {
    const action = commandAction(this.#commands, user, channel, name, options, focused);
    return this.#interactions.start(action);
  }

  /** Runs a context command from the Apps menu of `target`. */
  async userCommand(user: User, channel: Channel, name: string, target: User): Promise<Exchange> {
    return this.#interactions.start(userCommandAction(this.#commands, user, channel, name, target));
  }

  async click(user: User, message: Seen, button: ButtonTarget): Promise<Exchange> {
    return this.#interactions.start(clickAction(this, user, message, button));
  }

  /** Picks from the string or user select with this custom id or placeholder. */
  async select(
    user: User,
    message: Seen,
    select: string,
    values: readonly Choice[],
  ): Promise<Exchange> {
    return this.#interactions.start(selectAction(this, user, message, select, values));
  }

  /** Delivers the same interaction again, and waits for the bot's next attempt to answer it. */
  async replay(exchange: Exchange): Promise<Exchange> {
    return this.#interactions.replay(exchange);
  }

  /** The global commands, or a server's own. */
  commands(guild?: Guild): readonly Command[] {
    return this.#commands.list(guild);
  }

  /** The commands on offer in a channel: the slash commands, unless another type is given. */
  commandsIn(channel: Channel, type?: number): Command[] {
    return commandsIn(this.#commands, channel, type);
  }

  /** Registers a command as though another program had. */
  seedCommand(definition: object, guild?: Guild): Command {
    return this.#commands.upsert(definition, guild).command;
  }

  get requests(): RecordedRequest[] {
    return this.#traffic.requests;
  }

  /** Counts on when recording is off. */
  get requestCount(): number {
    return this.#traffic.count;
  }

  /** Requests refused on the fake Discord's own account; the first hundred when recording is off. */
  get refusals(): RecordedRequest[] {
    return this.#traffic.refusals;
  }

  /** Requests that a rate limit answered with 429. They are not among the refusals. */
  get rateLimitedCount(): number {
    return this.#rateLimits?.exceeded ?? 0;
  }

  /** Hits the next matching request, or the next `times`. Returns a function that lifts it. */
  failNext(fault: Fault): () => void {
    return this.#faults.add(fault);
  }

  /** Hits every matching request until the returned function lifts it. */
  fail(fault: Omit<Fault, "times">): () => void {
    return this.#faults.add({ ...fault, times: Infinity });
  }

  /** Resolves once no request has been in flight for `ms` real milliseconds. */
  quiet(ms = 30): Promise<void> {
    return this.#traffic.quiet(ms);
  }

  get sessionStartLimit(): Gateway["sessionStartLimit"] {
    return this.#gateway.sessionStartLimit;
  }

  /** Resolves once every shard has a live gateway session. */
  connected(): Promise<void> {
    return this.#gateway.connected();
  }

  /** Resolves once none has, as after a bot is killed. */
  disconnected(): Promise<void> {
    return this.#gateway.disconnected();
  }

  /** Closes every gateway connection: with 4000 unless told, and with no close frame for 1006. */
  dropConnections(code?: number): void {
    this.#gateway.drop(code);
  }

  async close(): Promise<void> {
    this.#faults.clear();
    this.#gateway.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}

function tokenFor(applicationId: string): string {
  const parts = [Buffer.from(applicationId), randomBytes(4), randomBytes(28)];
  return parts.map((part) => part.toString("base64url")).join(".");
}
