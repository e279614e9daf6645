import { expiry } from "../../db/alarm.ts";
import { watchers } from "../../db/watchers.ts";
import type { Feature } from "../../discord/feature.ts";
import { zoneChanging } from "../calendar/timezone-setting.ts";
import { otherGames } from "../matches/games.ts";
import { noticeboardSections } from "../noticeboard/hooks.ts";
import { erasing, exporting, listingChanged } from "../players/hooks.ts";
import { moreSettings, settingsChanged } from "../servers/settings.ts";
import { setupSteps } from "../setup/step.ts";
import { otherRankings, statsFields } from "../standings/hooks.ts";
import { relist } from "./actions.ts";
import { attemptScreen, dailyAction, shareScreen } from "./embed.ts";
import { DAILY_BUTTONS, dailyCommand, dailyMoves } from "./handlers.ts";
import { solvedToday, watchAttempts } from "./noticeboard.ts";
import { todaysRanking, yesterdaysRanking } from "./ranking.ts";
import { recapAlarm, recapPost, recapSetting, recapStep, rescheduleRecap } from "./recap.ts";
import { attempted, attempts, circles, puzzles, shares, solvers } from "./records.ts";
import { dailyField, exportDaily } from "./stats.ts";
import { holdToday } from "./today.ts";

export const feature: Feature = {
  tables: [puzzles, attempted, attempts, shares, solvers, circles],
  alarms: [expiry(puzzles), expiry(attempted), expiry(attempts), expiry(shares), recapAlarm],
  jobs: [recapPost],
  screens: [attemptScreen, shareScreen],
  commands: () => [dailyCommand],
  buttons: DAILY_BUTTONS,
  helpButton: { command: "daily", button: (t) => dailyAction.button(t.daily.name, {}) },
  offers: [
    statsFields.add(dailyField),
    otherRankings.add(todaysRanking),
    otherRankings.add(yesterdaysRanking),
    moreSettings.add(recapSetting),
    setupSteps.add(recapStep),
    noticeboardSections.add(solvedToday),
    watchers.add(watchAttempts),
  ],
  adds: [
    otherGames.add(dailyMoves),
    zoneChanging.add(holdToday),
    settingsChanged.add(rescheduleRecap),
    listingChanged.add(relist),
    exporting.add(exportDaily),
    ...[attempts, shares, solvers].map((table) => erasing.add({ table })),
  ],
};
