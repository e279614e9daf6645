import type { Feature } from "../../discord/feature.ts";
import { erasureAlarm, erasures } from "./erasure.ts";
import { PRIVACY_BUTTONS, privacyCommand } from "./handlers.ts";

export const feature: Feature = {
  tables: [erasures],
  alarms: [erasureAlarm],
  commands: () => [privacyCommand],
  buttons: PRIVACY_BUTTONS,
};
