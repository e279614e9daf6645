import { onAccept, onTurnDown } from "../../features/challenges/handlers.ts";
import { onRematch } from "../../features/challenges/rematch.ts";
import { onRecord } from "../../features/matches/handlers/record.ts";
import { onCallOff, onConfirmResign, onResign } from "../../features/matches/handlers/resign.ts";
import { onRestart, onResume } from "../../features/matches/handlers/solo.ts";
import { onThrow } from "../../features/matches/handlers/throw.ts";
import * as privacy from "../../features/privacy/handlers.ts";
import { onStandings } from "../../features/standings/handlers.ts";
import * as tournament from "../../features/tournaments/handlers.ts";
import type { Action, ButtonId, Fields } from "../button-id.ts";
import type { ClickInput } from "../interaction.ts";
import { type Answer, type Context, inPlace } from "../reply.ts";
import { onEndSeason } from "./season.ts";

type Handler<A extends Action> = (ctx: Context, fields: Fields<A>, click: ClickInput) => Answer;

const HANDLERS: { [A in Action]: Handler<A> } = {
  throw: onThrow,
  resign: onResign,
  "confirm-resign": onConfirmResign,
  "call-off": onCallOff,
  "never-mind": async ({ t }) => inPlace({ content: t.replies.unchanged }),
  rematch: onRematch,
  record: onRecord,
  resume: onResume,
  restart: onRestart,
  accept: onAccept,
  decline: onTurnDown,
  withdraw: onTurnDown,
  standings: onStandings,
  "end-season": onEndSeason,
  join: tournament.onJoin,
  leave: tournament.onLeave,
  start: tournament.onStart,
  cancel: tournament.onCancel,
  "confirm-leave": tournament.onConfirmLeave,
  "confirm-cancel": tournament.onConfirmCancel,
  ready: tournament.onReady,
  export: privacy.onExport,
  erase: privacy.onErase,
  "confirm-erase": privacy.onConfirmErase,
  "refuse-challenges": privacy.onRefuseChallenges,
  hide: privacy.onHide,
  block: privacy.onBlock,
  unblock: privacy.onUnblock,
  "unblock-all": privacy.onUnblockAll,
};

export function press<A extends Action>(
  ctx: Context,
  { action, fields }: ButtonId<A>,
  click: ClickInput,
): Answer {
  return HANDLERS[action](ctx, fields, click);
}
