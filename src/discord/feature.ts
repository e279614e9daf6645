import { type Alarm, expiry } from "../db/alarm.ts";
import { restoreMarks } from "../db/restore-mark.ts";
import { secrets } from "../db/secret.ts";
import type { Table } from "../db/table.ts";
import { catalogueFor } from "../i18n/languages.ts";
import type { Wording } from "../i18n/wording.ts";
import { gatherHooks, type HookEntry, type Hooks } from "../runtime/hooks.ts";
import type { ButtonHandler } from "./button-id.ts";
import { type Offered, worded } from "./commands/offer.ts";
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
  /** The same, for settings and tables that go if it is left out. */
  readonly offers?: readonly HookEntry[];
}

/** All the features' parts, each kind in one list. */
export type Parts = ReturnType<typeof combine>;

/** Loads all of `features`, and offers the commands and help of those `chosen`, in that `wording`. */
export function combine(
  features: readonly Feature[],
  chosen: readonly Feature[],
  wording: Wording,
) {
  const all = <T>(part: (feature: Feature) => readonly T[] | undefined) =>
    features.flatMap((feature) => part(feature) ?? []);
  const hooks = gatherHooks([
    worded.add(wording),
    ...all(({ adds }) => adds),
    ...chosen.flatMap(({ offers }) => offers ?? []),
  ]);
  const offered: Offered = {
    name: wording.name,
    wording,
    commands: chosen.flatMap(({ commands }) => commands?.(hooks) ?? []),
    userCommands: chosen
      .flatMap(({ userCommands }) => userCommands ?? [])
      .map((each) => ({ ...each, name: each.label(catalogueFor("en", wording)) })),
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
