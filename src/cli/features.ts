import { commandDefinitions } from "../discord/commands/definitions.ts";
import { combine } from "../discord/feature.ts";

/** The one list of features. Each may import only those above it. */
export const PARTS = combine([
  (await import("../features/servers/index.ts")).feature,
  (await import("../features/calendar/index.ts")).feature,
  (await import("../features/players/index.ts")).feature,
  (await import("../features/roles/index.ts")).feature,
  (await import("../features/matches/index.ts")).feature,
  (await import("../features/challenges/index.ts")).feature,
  (await import("../features/standings/index.ts")).feature,
  (await import("../features/seasons/index.ts")).feature,
  (await import("../features/tournaments/index.ts")).feature,
  (await import("../features/moderation/index.ts")).feature,
  (await import("../features/privacy/index.ts")).feature,
  (await import("../features/help/index.ts")).feature,
  (await import("../features/group/index.ts")).feature,
  (await import("../features/daily/index.ts")).feature,
]);

export const TABLES = PARTS.tables;
export const DEFINITIONS = commandDefinitions(PARTS);
