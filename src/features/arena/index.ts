import { expiry } from "../../db/alarm.ts";
import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { boardExtras } from "../matches/hooks.ts";
import { beforeErasure, erasing, exporting } from "../players/hooks.ts";
import { forgetEntrant } from "../tournaments/personal-data.ts";
import { callOffIfBegun } from "../tournaments/restore.ts";
import { styles } from "../tournaments/style.ts";
import { arenas } from "./arena.ts";
import { arenaExtra, entryScreen } from "./boards.ts";
import { arenaDuels } from "./duel.ts";
import { arenaScreen } from "./embed.ts";
import { arenaEntries } from "./entry.ts";
import { boardRetired } from "./idle.ts";
import { matchmakerAlarm, matchmakers } from "./matchmaker.ts";
import { depart, exportEntries, forgetInEntry } from "./personal-data.ts";
import { onPlayNext, onStopLooking } from "./play-next.ts";
import { enterDuel } from "./results.ts";
import { arenaAlarm, startPost, startPostRetired } from "./start.ts";
import { arenaStyle } from "./style.ts";

export const feature: Feature = {
  tables: [arenas, arenaEntries, matchmakers],
  alarms: [arenaAlarm, matchmakerAlarm, expiry(arenaEntries)],
  screens: [arenaScreen, entryScreen],
  jobs: [startPost, startPostRetired, boardRetired],
  buttons: [onPlayNext, onStopLooking],
  adds: [
    restoring.add({ table: arenas, settle: callOffIfBegun }),
    styles.add(arenaStyle),
    ...arenaDuels.decidedBy(enterDuel),
    boardExtras.add(arenaExtra),
    exporting.add(exportEntries),
    beforeErasure.add(depart),
    erasing.add({ table: arenas, forget: forgetEntrant }),
    erasing.add({ table: arenaEntries, forget: forgetInEntry }),
  ],
};
