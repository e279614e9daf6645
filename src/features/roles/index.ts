import type { Feature } from "../../discord/feature.ts";
import { beforeErasure, erasing, exporting } from "../players/hooks.ts";
import { moreSettings } from "../servers/settings.ts";
import { roleChange } from "./pass.ts";
import { exportPrizes, forgetHolder, returnPrizes } from "./personal-data.ts";
import { prizes } from "./prize.ts";
import { hostsSetting, prizeWarnings } from "./settings.ts";

export const feature: Feature = {
  tables: [prizes],
  jobs: [roleChange],
  adds: [
    moreSettings.add(hostsSetting),
    moreSettings.add(prizeWarnings),
    exporting.add(exportPrizes),
    beforeErasure.add(returnPrizes),
    erasing.add({ table: prizes, forget: forgetHolder }),
  ],
};
