import { expiry } from "../../db/alarm.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Feature } from "../../discord/feature.ts";
import { boardExtras, matchEnded, recordFields, whyUnrated } from "../matches/hooks.ts";
import { erasing, exporting, listingChanged } from "../players/hooks.ts";
import { moreSettings } from "../servers/settings.ts";
import { ratingChanges } from "./embed.ts";
import { onStandings, standingsCommand } from "./handlers.ts";
import { otherRankings } from "./hooks.ts";
import { enterResult, idleAlarm, relist } from "./ladder.ts";
import { ratedDuels, reasonNotToRate } from "./limits.ts";
import { onEndSeason, seasonCommand } from "./season.ts";
import { standings } from "./standing.ts";
import { seasonField, statsCommand } from "./stats.ts";
import { texts } from "./texts/index.ts";

export const feature: Feature = {
  tables: [standings, ratedDuels],
  alarms: [idleAlarm, expiry(ratedDuels)],
  commands: (hooks) => [standingsCommand(hooks(otherRankings)), statsCommand, seasonCommand],
  buttons: [onStandings, onEndSeason],
  adds: [
    whyUnrated.add(reasonNotToRate),
    matchEnded.add(enterResult),
    listingChanged.add(relist),
    boardExtras.add(ratingChanges),
    recordFields.add(seasonField),
    moreSettings.add({ lines: async ({ t }, { season }) => [`📅 ${texts(t).season(season)}`] }),
    erasing.add({ table: standings }),
    exporting.add(async (tx, { player }) => ({
      standings: await recordsOf(tx, standings, player),
    })),
  ],
};
