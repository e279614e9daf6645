import type { Action, ButtonId, Fields } from "../button-id.ts";
import type { ClickInput } from "../interaction.ts";
import type { Answer, Context } from "../reply.ts";
import { onAccept, onTurnDown } from "./challenge.ts";
import * as privacy from "./privacy.ts";
import { onRecord } from "./record.ts";
import { onRematch } from "./rematch.ts";
import { onConfirmResign, onKeepPlaying, onResign } from "./resign.ts";
import { onEndSeason, onKeepSeason } from "./season.ts";
import { onRestart, onResume } from "./solo.ts";
import { onStandings } from "./standings.ts";
import { onThrow } from "./throw.ts";

const HANDLERS: { [A in Action]: (ctx: Context, fields: Fields<A>, click: ClickInput) => Answer } =
  {
    throw: onThrow,
    resign: onResign,
    "confirm-resign": onConfirmResign,
    "keep-playing": onKeepPlaying,
    rematch: onRematch,
    record: onRecord,
    resume: onResume,
    restart: onRestart,
    accept: onAccept,
    decline: onTurnDown,
    withdraw: onTurnDown,
    standings: onStandings,
    "end-season": onEndSeason,
    "keep-season": onKeepSeason,
    privacy: privacy.onPanel,
    export: privacy.onExport,
    erase: privacy.onErase,
    "confirm-erase": privacy.onConfirmErase,
    prefer: privacy.onPrefer,
    block: privacy.onBlock,
    "unblock-all": privacy.onUnblockAll,
  };

export function press<A extends Action>(
  ctx: Context,
  { action, fields }: ButtonId<A>,
  click: ClickInput,
): Answer {
  return HANDLERS[action](ctx, fields, click);
}
