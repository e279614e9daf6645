import type { Feature } from "../../discord/feature.ts";
import { boardExtras, earlierRounds, matchEnded } from "../matches/hooks.ts";
import { erasing, exporting } from "../players/hooks.ts";
import { statsFields } from "../standings/hooks.ts";
import { exportHistory, histories, historyOf, remember } from "./history.ts";
import { tellsField } from "./tells.ts";
import { onWhatItSaw, sawButton } from "./what-it-saw.ts";

export const feature: Feature = {
  tables: [histories],
  buttons: [onWhatItSaw],
  adds: [
    matchEnded.add(remember),
    earlierRounds.add(async (tx, player) => (await historyOf(tx, player))?.solo ?? ""),
    boardExtras.add(sawButton),
    statsFields.add(tellsField),
    exporting.add(exportHistory),
    erasing.add({ table: histories }),
  ],
};
