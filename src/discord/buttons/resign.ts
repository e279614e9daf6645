import { isRefusal, type Refusal } from "../../club/refusal.ts";
import { type Seat, seatIn } from "../../club/seat.ts";
import { resign } from "../../club/umpire.ts";
import type { Fields } from "../button-id.ts";
import { boardCopy, redraw } from "../draw.ts";
import { askToConfirm } from "../embeds/controls.ts";
import { type Answer, type Context, inPlace, privately } from "../reply.ts";

export async function askToResign(ctx: Context, seat: Seat | Refusal): Answer {
  if (isRefusal(seat)) return seat;
  const { id, rounds, result, duel } = seat.match;
  if (result) return redraw(ctx, { kind: "match", id });

  const texts = ctx.t.replies.resign;
  const question = rounds === "" && !duel?.pairing ? texts.askUnplayed : texts.ask;
  return privately(askToConfirm(ctx.t, question, "confirm-resign", { match: id }));
}

export async function onResign(ctx: Context, { match }: Fields<"resign">): Answer {
  return askToResign(ctx, await seatIn(ctx.tx, ctx.interaction, match));
}

export async function onConfirmResign(ctx: Context, fields: Fields<"confirm-resign">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, fields.match);
  if (isRefusal(seat)) return seat;
  if (seat.match.result) return { refused: "match-over" };

  const match = await resign(ctx.tx, seat);
  const texts = ctx.t.replies.resign;
  if (match.rounds === "" && !match.duel?.pairing) return inPlace({ content: texts.doneUnplayed });
  return inPlace({ content: texts.done, embeds: [await boardCopy(ctx, match)] });
}
