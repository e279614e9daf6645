import type { Feature } from "../../discord/feature.ts";
import { matchEnded } from "../matches/hooks.ts";
import { erasing, exporting, listingChanged } from "../players/hooks.ts";
import { serverLeft, serverReturned } from "../servers/hooks.ts";
import { moreSettings, settingsChanged } from "../servers/settings.ts";
import { setupSteps } from "../setup/step.ts";
import { otherRankings } from "../standings/hooks.ts";
import { onEndSeason, seasonCommand } from "./command.ts";
import { seasonAlarm } from "./ending.ts";
import { exportCommand, exportJob } from "./export.ts";
import { exportHonours, forgetInHonour, honours, relistHonours } from "./honours.ts";
import { honoursRanking } from "./honours-table.ts";
import { podiumPost } from "./podium.ts";
import { noteDuelsChannel, reschedule, schedules, suspendSeasons } from "./schedule.ts";
import { championRoleSetting, resultsSetting, seasonsSetting } from "./settings.ts";
import { seasonsStep } from "./setup-step.ts";

export const feature: Feature = {
  tables: [schedules, honours],
  alarms: [seasonAlarm],
  jobs: [podiumPost, exportJob],
  commands: () => [seasonCommand, exportCommand],
  buttons: [onEndSeason],
  adds: [
    moreSettings.add(seasonsSetting),
    moreSettings.add(resultsSetting),
    moreSettings.add(championRoleSetting),
    setupSteps.add(seasonsStep),
    settingsChanged.add(reschedule),
    serverLeft.add(suspendSeasons),
    serverReturned.add(reschedule),
    matchEnded.add(async (tx, match, result) => {
      // An event says where its own were played.
      if (match.kind === "duel" && !match.event)
        await noteDuelsChannel(tx, match, result, match.venue.channelId);
    }),
    otherRankings.add(honoursRanking),
    listingChanged.add(relistHonours),
    exporting.add(exportHonours),
    erasing.add({ table: honours, forget: forgetInHonour }),
  ],
};
