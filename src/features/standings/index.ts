import { expiry } from "../../db/alarm.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Feature } from "../../discord/feature.ts";
import { boardExtras, matchEnded, recordFields, whyUnrated } from "../matches/hooks.ts";
import { erasing, exporting, listingChanged } from "../players/hooks.ts";
import { ratingChanges } from "./embed.ts";
import { onStandings, standingsCommand } from "./handlers.ts";
import { otherRankings } from "./hooks.ts";
import { enterResult, relist } from "./ladder.ts";
import { ratedDuels, reasonNotToRate } from "./limits.ts";
import { standings } from "./standing.ts";
import { seasonField, statsCommand } from "./stats.ts";

export const feature: Feature = {
  tables: [standings, ratedDuels],
  alarms: [expiry(ratedDuels)],
  commands: (hooks) => [standingsCommand(hooks(otherRankings)), statsCommand],
  buttons: [onStandings],
  adds: [
    whyUnrated.add(reasonNotToRate),
    matchEnded.add(enterResult),
    listingChanged.add(relist),
    boardExtras.add(ratingChanges),
    recordFields.add(seasonField),
    erasing.add({ table: standings }),
    exporting.add(async (tx, { player }) => ({
      standings: await recordsOf(tx, standings, player),
    })),
  ],
};
