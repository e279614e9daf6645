import {
  type APIInteraction,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
} from "discord.js";
import type { Logger } from "pino";
import type { Clock } from "../club/clock.ts";
import { SetupError } from "../club/setup-error.ts";
import { startUpFailure, WRONG_TOKEN } from "./application.ts";
import { type Credentials, restOptions } from "./rest.ts";

export interface GatewayListener {
  interaction(raw: APIInteraction): void;
  /** Set only while waiting to join a server: it costs the Guilds intent, and so memory. */
  readonly joined: ((guildId: string) => void) | null;
  /** Discord has closed the connection for good. */
  fatal(error: SetupError): void;
}

export interface Connection {
  /** Since when the shard of a server, or of DMs, has been connected here. Null if it is not. */
  connectedSince(guildId: string | null): number | null;
  close(): Promise<void>;
}

function fatalClose(code: number): SetupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new SetupError(WRONG_TOKEN);
  return new SetupError(
    `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code]}).`,
  );
}

export async function connectGateway(
  credentials: Credentials,
  listener: GatewayListener,
  clock: Clock,
  log: Logger,
): Promise<Connection> {
  const client = new Client({
    intents: listener.joined ? [GatewayIntentBits.Guilds] : [],
    shards: "auto",
    rest: restOptions(credentials),
    // discord.js would otherwise keep everyone it has ever seen.
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
    }),
  });
  // The raw event, so that both transports hand the same payload to the same handlers.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, listener.interaction);
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) =>
    listener.joined?.(id),
  );
  client.on(Events.Error, (err) => log.error({ err }, "discord.js failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "The gateway failed"));

  const connected = new Map<number, number>();
  for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
    client.ws.on(event, (_, shard) => connected.set(shard, clock.now()));
  }
  client.on(Events.ShardReconnecting, (shard) => connected.delete(shard));

  let closedBy: SetupError | undefined;
  client.on(Events.ShardDisconnect, ({ code }, shard) => {
    connected.delete(shard);
    closedBy = fatalClose(code);
    listener.fatal(closedBy);
  });

  await client.login(credentials.token).catch((error: unknown) => {
    throw closedBy ?? startUpFailure(client.rest, "open the gateway", error);
  });
  const shards = BigInt(client.options.shardCount ?? 1);
  return {
    connectedSince: (guildId) =>
      connected.get(Number((BigInt(guildId ?? 0) >> 22n) % shards)) ?? null,
    close: () => client.destroy(),
  };
}
