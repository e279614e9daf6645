import { expiry } from "../../db/alarm.ts";
import type { Feature } from "../../discord/feature.ts";
import { helpButtons } from "../help/hooks.ts";
import { otherGames } from "../matches/hooks.ts";
import { erasing, exporting, listingChanged } from "../players/hooks.ts";
import { otherRankings, statsFields } from "../standings/hooks.ts";
import { relistToday } from "./actions.ts";
import { attemptScreen, dailyAction, shareScreen } from "./embed.ts";
import { DAILY_BUTTONS, dailyCommand, dailyMoves } from "./handlers.ts";
import { attempted, attempts, puzzles, shares, solvers } from "./records.ts";
import { dailyField, dailyRanking, exportDaily } from "./stats.ts";
import { texts } from "./texts/index.ts";

export const feature: Feature = {
  tables: [puzzles, attempted, attempts, shares, solvers],
  alarms: [expiry(puzzles), expiry(attempted), expiry(attempts), expiry(shares)],
  screens: [attemptScreen, shareScreen],
  commands: () => [dailyCommand],
  buttons: DAILY_BUTTONS,
  adds: [
    helpButtons.add((t) => dailyAction.button(texts(t).name, {})),
    otherGames.add(dailyMoves),
    statsFields.add(dailyField),
    otherRankings.add(dailyRanking),
    listingChanged.add(relistToday),
    exporting.add(exportDaily),
    ...[attempts, shares, solvers].map((table) => erasing.add({ table })),
  ],
};
