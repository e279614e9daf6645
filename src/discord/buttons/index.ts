import type { Action, ButtonId, Fields } from "../button-id.ts";
import type { Answer, Context } from "../reply.ts";
import { onRematch } from "./rematch.ts";
import { onConfirmResign, onKeepPlaying, onResign } from "./resign.ts";
import { onRestart, onResume } from "./solo.ts";
import { onThrow } from "./throw.ts";

const HANDLERS: { [A in Action]: (ctx: Context, fields: Fields<A>) => Answer } = {
  throw: onThrow,
  resign: onResign,
  "confirm-resign": onConfirmResign,
  "keep-playing": onKeepPlaying,
  rematch: onRematch,
  resume: onResume,
  restart: onRestart,
};

export function press<A extends Action>(ctx: Context, { action, fields }: ButtonId<A>): Answer {
  return HANDLERS[action](ctx, fields);
}
