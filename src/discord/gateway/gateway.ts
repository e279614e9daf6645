import { setTimeout as sleep } from "node:timers/promises";
import {
  type SessionInfo,
  WebSocketManager,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from "@discordjs/ws";
import {
  calculateShardId,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  GatewayOpcodes,
  type REST,
  SnowflakeUtil,
} from "discord.js";
import { SECOND } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Connection, Host } from "../connection.ts";
import { Hearing } from "../hearing.ts";
import { startUpFailure, WRONG_TOKEN } from "../rest/application.ts";
import { checkLogins, paceLogins } from "./logins.ts";

export interface Shards {
  readonly count: number;
  /** Those that this process serves. */
  readonly ids: readonly number[];
}

/** Discord's 3 s, and room for a clock that is a little out. */
const LONG_EXPIRED = 5 * SECOND;

/** Null for a close after which the shard connects again. */
function fatalClose(code: number): SetupError | null {
  const closed = `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code]}).`;
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return new SetupError(WRONG_TOKEN);
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return new SetupError(`${closed} Raise or remove SHARD_COUNT.`);
    case GatewayCloseCodes.InvalidAPIVersion:
    case GatewayCloseCodes.InvalidIntents:
    case GatewayCloseCodes.DisallowedIntents:
      return new SetupError(`${closed} Upgrade Rochambeau, and report it if that does not help.`);
    default:
      return null;
  }
}

/** `shards` is null to serve as many as Discord recommends. */
export async function connectGateway(
  rest: REST,
  { token, shards }: { readonly token: string; readonly shards: Shards | null },
  host: Host,
): Promise<Connection> {
  const { clock, log, awaitedServer } = host;
  const sessions = new Map<number, SessionInfo | null>();
  const greeted = new Set<number>();
  const hearings = new Map<number, Hearing>();
  let stopped = false;
  let closedBy: SetupError | undefined;

  const manager = new WebSocketManager({
    token,
    rest,
    // Interactions need no intent.
    intents: awaitedServer ? GatewayIntentBits.Guilds : 0,
    shardCount: shards?.count ?? null,
    shardIds: shards && [...shards.ids],
    // `destroy` does not stop a shard that is between attempts. Each begins here, so here it is held.
    retrieveSessionInfo: (id) => (stopped ? new Promise(() => {}) : (sessions.get(id) ?? null)),
    updateSessionInfo: (id, session) => void sessions.set(id, session),
  });

  /**
   * The library takes a line for dead when its own heartbeat goes unacknowledged. It does not wait for
   * ours, and an answer to ours shows just as well that the line is alive. One in 2 s is 30 of the 120
   * sends that Discord allows in a minute.
   */
  async function heartbeat(shard: number): Promise<boolean> {
    const sequence = sessions.get(shard)?.sequence ?? null;
    await manager.send(shard, { op: GatewayOpcodes.Heartbeat, d: sequence });
    return true;
  }

  function hearingOf(shard: number): Hearing {
    const hearing = hearings.get(shard) ?? new Hearing(clock, () => heartbeat(shard));
    hearings.set(shard, hearing);
    return hearing;
  }

  manager.on(WebSocketShardEvents.Dispatch, ({ data: { t: event, d }, shardId: shard }) => {
    const hearing = hearingOf(shard);
    if (event === GatewayDispatchEvents.InteractionCreate) {
      // A resume replays what was missed. If the player has been told that it failed, it must not count.
      const expired =
        !hearing.isOpen && clock.now() - SnowflakeUtil.timestampFrom(d.id) > LONG_EXPIRED;
      if (expired) return;
      hearing.heard();
      host.receive(d);
    } else if (event === GatewayDispatchEvents.GuildCreate) {
      if (d.id === awaitedServer?.id) awaitedServer.retry();
    } else if (event === GatewayDispatchEvents.Ready || event === GatewayDispatchEvents.Resumed) {
      hearing.opened();
      hearing.heard();
      log.info({ shard, event }, "A shard is connected");
    }
  });
  manager.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId: shard }) => {
    // Discord also acknowledges a shard that has no session yet, and so gets no clicks.
    if (hearingOf(shard).isOpen) hearingOf(shard).heard();
  });
  manager.on(WebSocketShardEvents.Hello, ({ shardId }) => greeted.add(shardId));
  manager.on(WebSocketShardEvents.Closed, ({ code, shardId: shard }) => {
    greeted.delete(shard);
    if (hearingOf(shard).isOpen) log.info({ shard }, "A shard is disconnected");
    hearingOf(shard).closed();
    const fatal = fatalClose(code);
    if (!fatal) return;
    closedBy = fatal;
    host.fatal(fatal);
  });
  manager.on(WebSocketShardEvents.Error, ({ error: err, shardId: shard }) =>
    log.warn({ err, shard }, "The gateway failed"),
  );

  async function close(): Promise<void> {
    stopped = true;
    for (const hearing of hearings.values()) hearing.closed();
    // Not awaited: it closes the sockets, but never settles if a shard is waiting for Ready.
    void manager.destroy();
  }

  try {
    await paceLogins(rest, shards?.count, host);
    await manager.connect();
  } catch (error) {
    stopped = true;
    // `destroy` would leave open the socket of a shard that is still in its handshake.
    const inHandshake = (status: WebSocketShardStatus, id: number) =>
      status === WebSocketShardStatus.Connecting && !greeted.has(id);
    while ((await manager.fetchStatus()).some(inHandshake)) await sleep(20);
    await close();
    throw closedBy ?? startUpFailure(rest, "open the gateway", error);
  }

  // A shard logs in again by itself when its session is lost, however often that happens.
  manager.on(WebSocketShardEvents.Ready, () => checkLogins(rest, shards?.count, host));

  const [count, ids] = [await manager.getShardCount(), await manager.getShardIds()];
  const shardOf = (guildId: string | null) => calculateShardId(guildId ?? "0", count);
  return {
    serves: (guildId) => ids.includes(shardOf(guildId)),
    heardSince: (guildId, after) => hearingOf(shardOf(guildId)).since(after),
    isUp: () => ids.every((shard) => hearingOf(shard).isOpen),
    close,
  };
}
