import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketManager, WebSocketShardEvents, WebSocketShardStatus } from "@discordjs/ws";
import {
  calculateShardId,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  GatewayOpcodes,
  type REST,
} from "discord.js";
import { SECOND } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Host, OwnConnection } from "../connection.ts";
import { Hearing, PROBE_EVERY } from "../hearing.ts";
import type { ApplicationWatch } from "../rest/application-watch.ts";
import { REPORT_IT, startUpFailure, TRY_LATER, WRONG_TOKEN } from "../rest/failures.ts";
import { checkLogins, paceLogins } from "./logins.ts";
import { Sessions } from "./sessions.ts";

export interface Shards {
  readonly count: number;
  /** Those that this process serves. */
  readonly ids: readonly number[];
}

/** Failed attempts in a row after which a start gives up. A bot that has been up never does. */
const START_TRIES = 5;

/** Seconds. The library would wait for ever, and offers no way to end one shard's attempt. */
const RESUME_WITHIN = 60;

/** Of the failed attempts in a row, the first is logged and then one in this many. */
const LOG_EVERY = 10;

const NEVER_RESUMED =
  "The gateway took the connection, but has not resumed the session in a minute. Start the bot again, and it will log in afresh.";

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
      return new SetupError(`${closed} ${REPORT_IT}`);
    default:
      return null;
  }
}

/** `shards` is null to serve as many as Discord recommends. */
export async function connectGateway(
  rest: REST,
  application: ApplicationWatch,
  { token, shards }: { readonly token: string; readonly shards: Shards | null },
  host: Host,
): Promise<OwnConnection> {
  const { clock, log, awaitedServer } = host;
  const sessions = new Sessions();
  const greeted = new Set<number>();
  /** The seconds for which each shard has been waiting for its session to resume. */
  const resuming = new Map<number, number>();
  const hearings = new Map<number, Hearing>();
  const errors = new Map<number, string>();
  const progress = new EventEmitter<{ opened: []; error: [SetupError] }>();
  /** Nobody listens once the start is over. */
  const failStart = (error: SetupError) =>
    progress.listenerCount("error") > 0 && progress.emit("error", error);
  let interactionAt = Number.NEGATIVE_INFINITY;

  const manager = new WebSocketManager({
    token,
    rest,
    // Interactions need no intent.
    intents: awaitedServer ? GatewayIntentBits.Guilds : 0,
    shardCount: shards?.count ?? null,
    shardIds: shards && [...shards.ids],
    // Three tries at an address that hangs must leave time for a fresh login within two minutes.
    handshakeTimeout: 10 * SECOND,
    helloTimeout: 20 * SECOND,
    retrieveSessionInfo: (shard) => sessions.retrieve(shard),
    updateSessionInfo: (shard, session) => sessions.update(shard, session),
  });

  /**
   * The library takes a line for dead when its own heartbeat goes unacknowledged. It does not wait for
   * ours, and an answer to ours shows just as well that the line is alive. One in 2 s is 30 of the 120
   * sends that Discord allows in a minute.
   */
  async function heartbeat(shard: number): Promise<boolean> {
    await manager.send(shard, { op: GatewayOpcodes.Heartbeat, d: sessions.sequence(shard) });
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
      // A resume replays what was missed, before the shard is open.
      if (hearing.isOpen) {
        hearing.heard();
        interactionAt = clock.now();
      }
      host.receive(d, !hearing.isOpen);
    } else if (event === GatewayDispatchEvents.GuildCreate) {
      if (d.id === awaitedServer?.id) awaitedServer.retry();
    } else if (event === GatewayDispatchEvents.Ready || event === GatewayDispatchEvents.Resumed) {
      hearing.opened();
      hearing.heard();
      resuming.delete(shard);
      sessions.connected(shard);
      log.info({ shard, event }, "A shard is connected");
      progress.emit("opened");
    }
  });
  manager.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId: shard }) => {
    // Discord also acknowledges a shard that has no session yet, and so gets no clicks.
    if (hearingOf(shard).isOpen) hearingOf(shard).heard();
  });
  manager.on(WebSocketShardEvents.Hello, ({ shardId: shard }) => {
    greeted.add(shard);
    if (sessions.sequence(shard) !== null) resuming.set(shard, 0);
  });
  manager.on(WebSocketShardEvents.Closed, ({ code, shardId: shard }) => {
    greeted.delete(shard);
    resuming.delete(shard);
    const wasOpen = hearingOf(shard).isOpen;
    hearingOf(shard).closed();
    const cause = errors.get(shard) ?? `closed with code ${code}`;
    errors.delete(shard);
    const fatal = fatalClose(code);
    if (fatal) {
      failStart(fatal);
      host.fatal(fatal);
    } else if (wasOpen) log.info({ shard }, "A shard is disconnected");
    else if (!sessions.stopped) attemptFailed(shard, cause);
  });
  // A close follows, and reports it.
  manager.on(WebSocketShardEvents.Error, ({ error, shardId }) =>
    errors.set(shardId, error.message),
  );

  function attemptFailed(shard: number, cause: string): void {
    const failures = sessions.failed(shard);
    if (failures % LOG_EVERY === 1) log.warn({ shard, cause, failures }, "A shard cannot connect");
    if (failures < START_TRIES) return;
    const advice = `Check that this machine may open WebSocket connections. If it may, the fault is Discord's. ${TRY_LATER}`;
    failStart(
      new SetupError(`Could not open the gateway in ${failures} tries (${cause}). ${advice}`),
    );
  }

  const stopWatching = clock.everySecond(async () => {
    for (const [shard, waited] of resuming) {
      resuming.set(shard, waited + 1);
      if (waited + 1 === RESUME_WITHIN) host.fatal(new SetupError(NEVER_RESUMED));
    }
  });

  /** Resolves with the shards' ids once all are open. */
  async function open(): Promise<number[]> {
    await paceLogins(rest, shards?.count, host);
    await manager.fetchGatewayInformation();
    const ids = await manager.getShardIds();
    // It rejects at a shard's first error, though the shard tries again. The events tell the rest.
    manager.connect().catch(() => {});
    while (!ids.every((shard) => hearingOf(shard).isOpen)) await once(progress, "opened");
    return ids;
  }

  async function close(): Promise<void> {
    sessions.stop();
    stopWatching();
    for (const hearing of hearings.values()) hearing.closed();
    // Not awaited: it closes the sockets, but never settles if a shard is waiting for Ready.
    void manager.destroy();
  }

  const ids = await open().catch(async (error: unknown) => {
    sessions.stop();
    // `destroy` would leave open the socket of a shard that is still in its handshake.
    const inHandshake = (status: WebSocketShardStatus, id: number) =>
      status === WebSocketShardStatus.Connecting && !greeted.has(id);
    while ((await manager.fetchStatus()).some(inHandshake)) await sleep(20);
    await close();
    throw error instanceof SetupError ? error : startUpFailure(rest, "open the gateway", error);
  });

  // A shard logs in again by itself when its session is lost, however often that happens.
  manager.on(WebSocketShardEvents.Ready, () => checkLogins(rest, shards?.count, host));

  const count = await manager.getShardCount();
  const shardOf = (guildId: string | null) => calculateShardId(guildId ?? "0", count);
  const diverted = () => Boolean(application.latest.interactions_endpoint_url);
  return {
    shards: () => ({ count, ids }),
    serves: (guildId) => ids.includes(shardOf(guildId)),
    async heardSince(guildId, after) {
      // Heartbeats are acknowledged even when an endpoint URL has begun to take every click.
      const [since] = await Promise.all([
        hearingOf(shardOf(guildId)).since(after),
        interactionAt < after && application.refresh(PROBE_EVERY),
      ]);
      return diverted() ? null : since;
    },
    async isUp() {
      const up = await Promise.all(ids.map((shard) => hearingOf(shard).isUp()));
      return up.every(Boolean) && !diverted();
    },
    close,
  };
}
