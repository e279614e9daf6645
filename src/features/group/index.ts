import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { erasing, exporting, onBarred } from "../players/hooks.ts";
import { groupWaiting } from "./actions.ts";
import { groupScreen } from "./embed.ts";
import { groups } from "./group.ts";
import { GROUP_BUTTONS, groupCommand, startGroupAction } from "./handlers.ts";
import { barFromGroups, exportGroups, leaveGroup } from "./personal-data.ts";
import { restoredGroups } from "./restore.ts";

export const feature: Feature = {
  tables: [groups],
  waits: [groupWaiting],
  screens: [groupScreen],
  commands: () => [groupCommand],
  buttons: GROUP_BUTTONS,
  helpButton: { command: "group", button: (t) => startGroupAction.button(t.group.start, {}) },
  adds: [
    restoring.add(restoredGroups),
    onBarred.add(barFromGroups),
    exporting.add(exportGroups),
    erasing.add({ table: groups, forget: leaveGroup }),
  ],
};
