import type { EventEmitter } from "node:events";
import { type APIInteraction, calculateShardId, GatewayDispatchEvents } from "discord.js";
import type { Dispatcher } from "undici";
import type { Connection } from "../discord/connection.ts";
import { MOST_UNANSWERED } from "../discord/dispatcher.ts";
import { Hearing } from "../discord/hearing.ts";
import type { Clock } from "../runtime/clock.ts";

/** Whichever copy of discord.js made it, so not by that library's own types. Those of 14.11 hide `off`. */
type Emitter = { on: (...args: never[]) => unknown };

/** A whole command as Discord takes it. The type says only what every discord.js 14 agrees on. */
export type HostCommand =
  | { readonly name: string; readonly description: string }
  | { readonly name: string; readonly type: 2 | 3 };

/** What is used of a discord.js 14 `Client`. */
export interface HostClient extends Emitter {
  readonly token: string | null;
  readonly application: { readonly id: string } | null;
  readonly options: {
    readonly shardCount?: number;
    readonly rest?: { readonly api?: string; readonly userAgentAppendix?: string };
  };
  readonly rest: Emitter;
  readonly ws: Emitter & {
    readonly shards: ReadonlyMap<number, { readonly lastPingTimestamp: number }>;
  };
}

/** Returns the way to stop listening. */
export function listen(
  emitter: Emitter,
  event: string,
  listener: Parameters<EventEmitter["on"]>[1],
): () => void {
  const events = emitter as EventEmitter;
  events.on(event, listener);
  return () => void events.off(event, listener);
}

/** The client's own way to the API. `rest.setAgent` can change it at any time. */
export function wayOut({ rest, options }: HostClient) {
  // Early releases of discord.js 14 keep the agent a level down.
  const holder = ("requestManager" in rest ? rest.requestManager : rest) as {
    agent?: Dispatcher | null;
  };
  return { apiUrl: options.rest?.api ?? null, agent: () => holder.agent };
}

export interface Login {
  readonly token: string;
  readonly applicationId: string;
}

/** Calls back once the client has logged in: at once, if it has already. Returns the way to stop waiting. */
export function onLogin(client: HostClient, loggedIn: (login: Login) => void): () => void {
  const { token, application } = client;
  if (token && application) {
    loggedIn({ token, applicationId: application.id });
    return () => {};
  }
  // Discord's own event, since the client's has had two names, and waits for every server to load.
  const stop = listen(
    client.ws,
    GatewayDispatchEvents.Ready,
    (data: { application: { id: string } }) => {
      stop();
      loggedIn({ token: client.token ?? "", applicationId: data.application.id });
    },
  );
  return stop;
}

/** Keeps the latest interactions, until the function that it returns is called for them. */
export function holdInteractions(client: HostClient): () => APIInteraction[] {
  const held: APIInteraction[] = [];
  const stop = listen(client.ws, GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) => {
    if (held.push(raw) > MOST_UNANSWERED) held.shift();
  });
  return () => {
    stop();
    return held.splice(0);
  };
}

/** The host's gateway is not ours to probe, so the evidence is its own heartbeats and interactions. */
export function connectThrough(
  client: HostClient,
  clock: Clock,
  receive: (raw: APIInteraction, delayed: boolean) => void,
): Connection {
  const hearings = new Map<number, Hearing>();
  const lastPings = new Map<number, number>();
  /** Shards that have yet to replay what they missed. */
  const away = new Set<number>();
  function hearingOf(shard: number): Hearing {
    const hearing = hearings.get(shard) ?? new Hearing(clock, null);
    hearings.set(shard, hearing);
    return hearing;
  }
  function notePings(): void {
    // The stamp changes only when a heartbeat is answered.
    for (const [shard, { lastPingTimestamp: at }] of client.ws.shards) {
      if (at !== (lastPings.get(shard) ?? at)) hearingOf(shard).heard();
      lastPings.set(shard, at);
    }
  }
  /** Evidence from before a break, or from before its session is back, must not vouch for the time since. */
  function broken(shard: number): void {
    notePings();
    hearingOf(shard).closed();
  }
  function left(shard: number): void {
    away.add(shard);
    broken(shard);
  }
  function returned(shard: number): void {
    away.delete(shard);
    broken(shard);
  }

  notePings();
  const { InteractionCreate, Ready, Resumed } = GatewayDispatchEvents;
  const stops = [
    listen(client.ws, InteractionCreate, (raw: APIInteraction, shard: number) => {
      hearingOf(shard).heard();
      receive(raw, away.has(shard));
    }),
    ...[Ready, Resumed].map((event) =>
      listen(client.ws, event, (_: unknown, shard: number) => returned(shard)),
    ),
    listen(client, "shardReconnecting", left),
    listen(client, "shardDisconnect", (_: unknown, shard: number) => left(shard)),
    clock.everySecond(async () => notePings()),
  ];
  const count = () => client.options.shardCount ?? 1;
  const shardOf = (guildId: string | null) => calculateShardId(guildId ?? "0", count());
  return {
    shards: () => ({ count: count(), ids: [...client.ws.shards.keys()] }),
    serves: (guildId) => client.ws.shards.has(shardOf(guildId)),
    heardSince: (guildId, after) => hearingOf(shardOf(guildId)).since(after),
    async close() {
      for (const stop of stops) stop();
    },
  };
}
