import type { APIInteraction } from "discord.js";
import type { Logger } from "pino";
import type { Clock } from "../runtime/clock.ts";
import type { SetupError } from "../runtime/setup-error.ts";

/** What a transport is given. */
export interface Host {
  readonly clock: Clock;
  readonly log: Logger;
  say(line: string): void;
  /** As `Dispatcher.receive`. */
  receive(raw: APIInteraction, delayed?: boolean): Promise<void>;
  /** Set only while the commands wait for the bot to join a server. Call when it may have. */
  readonly awaitedServer: { readonly id: string; retry(): void } | null;
  /** The transport has failed for good. */
  fatal(error: SetupError): void;
}

/** A transport that is running. */
export interface Connection {
  /** Those that this process serves, out of `count`. An endpoint is one of one. */
  shards(): { readonly count: number; readonly ids: readonly number[] };
  /** Whether clicks from this server (null: chats outside any) are meant to reach this process. */
  serves(guildId: string | null): boolean;
  /**
   * With evidence, from `after` or later, that a click from there could reach this process: the time
   * since which clicks have been arriving with no known break. Null without such evidence. Never
   * rejects, and takes 2 s of real time at most.
   */
  heardSince(guildId: string | null, after: number): Promise<number | null>;
  /** Takes no more interactions. */
  close(): Promise<void>;
}

/** One of the bot's own, which it can probe. */
export interface OwnConnection extends Connection {
  /** Whether every route has been heard lately, or answers a probe now. As quick as `heardSince`. */
  isUp(): Promise<boolean>;
}
