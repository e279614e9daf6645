import type { Feature } from "../../discord/feature.ts";
import type { Tables } from "./erasure.ts";
import { presences } from "./presence.ts";
import { noteInteraction, presenceAlarm, presenceCheck } from "./watch.ts";

/** Notices the servers that have removed the bot, and in the end erases them from every table. */
export function presence(tables: () => Tables): Feature {
  return {
    tables: [presences],
    alarms: [presenceAlarm(tables)],
    jobs: [presenceCheck],
    observe: noteInteraction,
  };
}
