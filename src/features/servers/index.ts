import type { Feature } from "../../discord/feature.ts";
import { bars } from "./bars.ts";
import { noteLocale } from "./language.ts";
import { servers } from "./server.ts";
import { moreSettings, settingsCommand } from "./settings.ts";

export const feature: Feature = {
  tables: [servers, bars],
  observe: noteLocale,
  commands: (hooks) => [settingsCommand(hooks(moreSettings))],
};
