import type { Feature } from "../../discord/feature.ts";
import { settingsButtons } from "../servers/settings.ts";
import { setupButton } from "./buttons.ts";
import { SETUP_BUTTONS, setupCommand } from "./handlers.ts";

export const feature: Feature = {
  commands: () => [setupCommand],
  buttons: SETUP_BUTTONS,
  adds: [settingsButtons.add(setupButton)],
};
