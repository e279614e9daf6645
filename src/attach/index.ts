/**
 * Rochambeau inside another discord.js bot. Importing it starts nothing.
 * @packageDocumentation
 */

import { usualCommands } from "../core/definitions.ts";
import { monotonicClock } from "../runtime/system-clock.ts";
import { attachWith, type Rochambeau } from "./attach.ts";
import type { HostClient } from "./client.ts";
import type { AttachOptions } from "./options.ts";

export type {
  Acceptance,
  GameResult,
  OnAccept,
  OnResult,
  OnTitle,
  PlayerStats,
  StandingsRow,
  TitleResult,
} from "../core/features.ts";
export type { Rochambeau } from "./attach.ts";
export type { HostLogger } from "./logger.ts";
export type { AttachOptions } from "./options.ts";
export type { Played, PlayOptions } from "./play.ts";
export type { StandingsOptions } from "./reads.ts";

/** The commands with no `name` or `without`, for a script that registers them and attaches nothing. */
export const commands = usualCommands();

/** Adds `/rps` to a client, before or after its login. Resolves once the store is open. */
export async function attach<Data = unknown>(
  client: HostClient,
  options: AttachOptions<Data> = {},
): Promise<Rochambeau<Data>> {
  // `Data` is the host's word for what it gives to `play`, which comes back unread.
  const { idle: _, ...rps } = await attachWith(monotonicClock, client, options as AttachOptions);
  return rps;
}
