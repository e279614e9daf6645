import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { boardExtras, rematchBars } from "../matches/hooks.ts";
import { erasing } from "../players/hooks.ts";
import { forgetEntrant } from "../tournaments/personal-data.ts";
import { callOffIfBegun } from "../tournaments/restore.ts";
import { styles } from "../tournaments/style.ts";
import { pairingEnded } from "./advance.ts";
import { cupWaiting } from "./alarm.ts";
import { barRematch } from "./clashes.ts";
import { cups } from "./cup.ts";
import { bracketScreen, pairingExtra } from "./embed.ts";
import { CUP_BUTTONS } from "./handlers.ts";
import { pairingDuels } from "./pairing.ts";
import { knockout } from "./style.ts";
import { cupThread } from "./thread.ts";

export const feature: Feature = {
  tables: [cups],
  waits: [cupWaiting],
  screens: [bracketScreen],
  jobs: cupThread.jobs,
  buttons: CUP_BUTTONS,
  adds: [
    restoring.add({ table: cups, settle: callOffIfBegun }),
    styles.add(knockout),
    ...pairingDuels.decidedBy(pairingEnded),
    boardExtras.add(pairingExtra),
    rematchBars.add(barRematch),
    erasing.add({ table: cups, forget: forgetEntrant }),
  ],
};
