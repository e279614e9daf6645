import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { beforeErasure, erasing, exporting } from "../players/hooks.ts";
import { careers, rivalries } from "./career.ts";
import { moveCommand, onMoveIn } from "./handlers/move.ts";
import { challengeCommand, onRematch, playCommand } from "./handlers/play.ts";
import { onRecord } from "./handlers/record.ts";
import { onCallOff, onConfirmResign, onResign, resignCommand } from "./handlers/resign.ts";
import { scoreCommand } from "./handlers/score.ts";
import { onMoreSlow, onReopen } from "./handlers/slow.ts";
import { onHarder, onPlay, onPlayUsual, onResume, onStartAnew } from "./handlers/solo.ts";
import { onLength, onLevel } from "./handlers/terms.ts";
import { onSlowThrow, onThrow } from "./handlers/throw.ts";
import { matches } from "./match.ts";
import { exportMatches, leaveMatch, loseLiveDuels } from "./personal-data.ts";
import { boardScreen } from "./screen.ts";
import { matchWaiting } from "./waits/alarm.ts";
import { restoredMatches } from "./waits/restore.ts";

export const feature: Feature = {
  tables: [matches, careers, rivalries],
  waits: [matchWaiting],
  screens: [boardScreen],
  commands: () => [moveCommand, scoreCommand, resignCommand, playCommand],
  userCommands: [challengeCommand],
  buttons: [
    onPlay,
    onPlayUsual,
    onLength,
    onLevel,
    onThrow,
    onSlowThrow,
    onMoveIn,
    onReopen,
    onMoreSlow,
    onResign,
    onCallOff,
    onConfirmResign,
    onResume,
    onStartAnew,
    onHarder,
    onRecord,
    onRematch,
  ],
  adds: [
    restoring.add(restoredMatches),
    exporting.add(exportMatches),
    beforeErasure.add(loseLiveDuels),
    erasing.add({ table: careers }),
    erasing.add({ table: rivalries }),
    erasing.add({ table: matches, forget: leaveMatch }),
  ],
};
