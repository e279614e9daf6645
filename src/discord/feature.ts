import { type Alarm, expiry } from "../db/alarm.ts";
import { restoreMarks } from "../db/restore-mark.ts";
import { secrets } from "../db/secret.ts";
import type { Table } from "../db/table.ts";
import { gatherHooks, type HookEntry, type Hooks } from "../runtime/hooks.ts";
import type { ButtonHandler } from "./button-id.ts";
import { naming, type Offered } from "./commands/offer.ts";
import type { Subcommand } from "./commands/subcommand.ts";
import type { UserCommand } from "./commands/user-command.ts";
import { deletion, followUp, type Job } from "./messages/jobs.ts";
import { outages } from "./messages/outages.ts";
import { owedJobs } from "./messages/outbox.ts";
import type { Context, HelpButton, Screen } from "./reply.ts";
import { callsJob } from "./waits/calls.ts";
import { downtime } from "./waits/downtime.ts";
import type { Waiting } from "./waits/waiting.ts";

/** What a folder in `features/` declares in its `index.ts`. */
export interface Feature {
  readonly tables?: readonly Table<object>[];
  readonly alarms?: readonly Alarm[];
  /** Each is also the alarm of its table. */
  readonly waits?: readonly Waiting[];
  readonly screens?: readonly Screen[];
  readonly jobs?: readonly Job[];
  commands?(hooks: Hooks): readonly Subcommand[];
  readonly userCommands?: readonly UserCommand[];
  /** Starts its game from the help. */
  readonly helpButton?: HelpButton;
  /** Runs before every handler. What it writes is kept even if the handler refuses. */
  observe?(ctx: Context): Promise<void>;
  readonly buttons?: readonly ButtonHandler[];
  /** What it adds to the hooks of earlier features. */
  readonly adds?: readonly HookEntry[];
}

/** All the features' parts, each kind in one list. */
export type Parts = ReturnType<typeof combine>;

/** Loads all of `features`, and offers the commands and help of those `chosen`, under `name`. */
export function combine(features: readonly Feature[], chosen: readonly Feature[], name: string) {
  const all = <T>(part: (feature: Feature) => readonly T[] | undefined) =>
    features.flatMap((feature) => part(feature) ?? []);
  const hooks = gatherHooks([naming.add(name), ...all(({ adds }) => adds)]);
  const offered: Offered = {
    name,
    commands: chosen.flatMap(({ commands }) => commands?.(hooks) ?? []),
    userCommands: chosen.flatMap(({ userCommands }) => userCommands ?? []),
    helpButtons: chosen.flatMap(({ helpButton }) => helpButton ?? []),
  };
  const waits = all(({ waits }) => waits);
  return {
    hooks,
    offered,
    waits,
    tables: [secrets, restoreMarks, owedJobs, outages, downtime, ...all(({ tables }) => tables)],
    alarms: [expiry(outages), ...all(({ alarms }) => alarms)],
    screens: all(({ screens }) => screens),
    jobs: [deletion, followUp, callsJob(waits), ...all(({ jobs }) => jobs)],
    observers: all(({ observe }) => observe && [observe]),
    buttons: all(({ buttons }) => buttons),
  };
}
