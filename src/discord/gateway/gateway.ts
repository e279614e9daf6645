import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  type REST,
} from "discord.js";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { createdAt } from "../../runtime/ids.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Connection, Host } from "../connection.ts";
import { startUpFailure, WRONG_TOKEN } from "../rest/application.ts";
import { type Credentials, restOptions } from "../rest/clients.ts";
import { fetchLogins } from "./logins.ts";

export interface Shards {
  readonly count: number;
  /** Those that this process serves. */
  readonly ids: readonly number[];
}

/** Discord's 3 s, and room for a clock that is a little out. */
const LONG_EXPIRED = 5 * SECOND;

function fatalClose(code: number): SetupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new SetupError(WRONG_TOKEN);
  const sharding =
    code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = sharding
    ? "Raise or remove SHARD_COUNT."
    : "Upgrade Rochambeau, and report it if that does not help.";
  return new SetupError(
    `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code]}). ${fix}`,
  );
}

function createClient(credentials: Credentials, shards: Shards | null, host: Host): Client {
  const client = new Client({
    // Interactions need no intent, and Guilds would cache every server's channels and roles.
    intents: host.awaitedServer ? [GatewayIntentBits.Guilds] : [],
    shards: shards?.ids ?? "auto",
    // Given 1, its default, discord.js reads SHARD_COUNT itself and fails on an empty one.
    shardCount: 2,
    rest: restOptions(credentials),
    // discord.js would otherwise keep everyone it has ever seen.
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
    }),
  });
  client.options.shardCount = shards?.count ?? 1;
  return client;
}

async function paceLogins(rest: REST, shards: Shards | null, host: Host): Promise<void> {
  for (;;) {
    const { remaining, pause, spare } = await fetchLogins(rest, shards?.count);
    if (pause === 0) return;
    host.say(
      `Only ${remaining} of today's logins are left, so the bot may be restarting in a loop. Waiting ${Math.ceil(pause / MINUTE)} min: Discord resets the token if they run out.`,
    );
    await sleep(pause);
    if (spare) return;
  }
}

/** `shards` is null to serve as many as Discord recommends. */
export async function connectGateway(
  credentials: Credentials,
  shards: Shards | null,
  host: Host,
): Promise<Connection> {
  const { clock, log, awaitedServer } = host;
  const client = createClient(credentials, shards, host);
  const connected = new Map<number, number>();
  // The raw event, so that both transports hand the same payload to the same handlers.
  client.on(Events.Raw, (packet: { t: string | null; d: APIInteraction }, shard: number) => {
    if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
    // Spares discord.js building an Interaction, a Message and a User that nothing would use.
    packet.t = null;
    // A resume replays what was missed. If the player has been told that it failed, it must not count.
    const expired = !connected.has(shard) && clock.now() - createdAt(packet.d.id) > LONG_EXPIRED;
    if (!expired) host.receive(packet.d);
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => {
    if (id === awaitedServer?.id) awaitedServer.retry();
  });
  client.on(Events.Error, (err) => log.error({ err }, "discord.js failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "The gateway failed"));

  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
    client.ws.on(event, (_, shard) => {
      connected.set(shard, clock.now());
      log.info({ shard, event }, "A shard is connected");
    });
  }
  client.on(Events.ShardReconnecting, (shard) => {
    if (connected.delete(shard)) log.info({ shard }, "A shard is disconnected");
  });

  let closedBy: SetupError | undefined;
  client.on(Events.ShardDisconnect, ({ code }, shard) => {
    connected.delete(shard);
    closedBy = fatalClose(code);
    host.fatal(closedBy);
  });

  try {
    await paceLogins(client.rest.setToken(credentials.token), shards, host);
    await client.login(credentials.token);
  } catch (error) {
    await client.destroy();
    throw closedBy ?? startUpFailure(client.rest, "open the gateway", error);
  }

  // discord.js logs in again by itself when a session is lost, however often that happens.
  client.ws.on(GatewayDispatchEvents.Ready, async () => {
    const logins = await fetchLogins(client.rest, shards?.count).catch(() => null);
    if (!logins?.pause) return;
    host.fatal(
      new SetupError(
        `The gateway keeps logging in, and only ${logins.remaining} of today's logins are left. Start the bot again, and it will pace them.`,
      ),
    );
  });

  const count = BigInt(client.options.shardCount ?? 1);
  return {
    connectedSince: (guildId) =>
      connected.get(Number((BigInt(guildId ?? 0) >> 22n) % count)) ?? null,
    isUp: () => connected.size === client.ws.shards.size,
    close: () => client.destroy(),
  };
}
