import type { Alarm } from "../db/alarm.ts";
import { secrets } from "../db/secret.ts";
import type { Table } from "../db/table.ts";
import { gatherHooks, type HookEntry, type Hooks } from "../runtime/hooks.ts";
import type { ButtonHandler } from "./button-id.ts";
import type { Subcommand } from "./commands/subcommand.ts";
import type { Announcement } from "./messages/notice.ts";
import type { Screen } from "./reply.ts";

/** What a folder in `features/` declares in its `index.ts`. */
export interface Feature {
  readonly tables?: readonly Table<object>[];
  readonly alarms?: readonly Alarm[];
  readonly screens?: readonly Screen[];
  readonly announcements?: readonly Announcement[];
  commands?(hooks: Hooks): readonly Subcommand[];
  readonly buttons?: readonly ButtonHandler[];
  /** What it adds to the hooks of earlier features. */
  readonly adds?: readonly HookEntry[];
}

/** All the features' parts, each kind in one list. */
export type Parts = ReturnType<typeof combine>;

export function combine(features: readonly Feature[]) {
  const all = <T>(part: (feature: Feature) => readonly T[] | undefined) =>
    features.flatMap((feature) => part(feature) ?? []);
  const hooks = gatherHooks(all(({ adds }) => adds));
  return {
    hooks,
    tables: [secrets, ...all(({ tables }) => tables)],
    alarms: all(({ alarms }) => alarms),
    screens: all(({ screens }) => screens),
    announcements: all(({ announcements }) => announcements),
    commands: all(({ commands }) => commands?.(hooks)),
    buttons: all(({ buttons }) => buttons),
  };
}
