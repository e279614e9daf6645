import type { Feature } from "../../discord/feature.ts";
import { beforeErasure, erasing, exporting } from "../players/hooks.ts";
import { duelCall } from "./calls.ts";
import { careers, rivalries } from "./career.ts";
import { challengeCommand, playCommand } from "./handlers/play.ts";
import { onRecord } from "./handlers/record.ts";
import { onCallOff, onConfirmResign, onResign, resignCommand } from "./handlers/resign.ts";
import { scoreCommand } from "./handlers/score.ts";
import { onPlay, onRematch, onRestart, onResume, onStartAnew } from "./handlers/solo.ts";
import { onLength, onLevel } from "./handlers/terms.ts";
import { moveCommand, onThrow } from "./handlers/throw.ts";
import { matches } from "./match.ts";
import { exportMatches, leaveMatch, loseLiveDuel } from "./personal-data.ts";
import { matchAlarm } from "./save.ts";
import { boardScreen } from "./screen.ts";

export const feature: Feature = {
  tables: [matches, careers, rivalries],
  alarms: [matchAlarm],
  screens: [boardScreen],
  jobs: [duelCall],
  commands: () => [playCommand, moveCommand, scoreCommand, resignCommand],
  userCommands: [challengeCommand],
  buttons: [
    onPlay,
    onLength,
    onLevel,
    onThrow,
    onResign,
    onCallOff,
    onConfirmResign,
    onResume,
    onRestart,
    onStartAnew,
    onRematch,
    onRecord,
  ],
  adds: [
    exporting.add(exportMatches),
    beforeErasure.add(loseLiveDuel),
    erasing.add({ table: careers }),
    erasing.add({ table: rivalries }),
    erasing.add({ table: matches, forget: leaveMatch }),
  ],
};
