import { isRefusal, type Refusal } from "../../club/refusal.ts";
import { type Seat, seatIn } from "../../club/seat.ts";
import { resign } from "../../club/umpire.ts";
import type { Fields } from "../button-id.ts";
import { boardCopy, redraw } from "../draw.ts";
import { button, DANGER, row } from "../embeds/controls.ts";
import { type Answer, type Context, inPlace, privately } from "../reply.ts";

export async function askToResign(ctx: Context, seat: Seat | Refusal): Answer {
  if (isRefusal(seat)) return seat;
  const { id, rounds, result } = seat.match;
  if (result) return redraw(ctx, { kind: "match", id });

  const texts = ctx.t.replies.resign;
  const confirm = button(texts.confirm, "confirm-resign", { match: id }, DANGER);
  return privately({
    content: rounds === "" ? texts.askUnplayed : texts.ask,
    components: [row(confirm, button(texts.cancel, "keep-playing", {}))],
  });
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
  if (match.rounds === "") return inPlace({ content: texts.doneUnplayed });
  return inPlace({ content: texts.done, embeds: [await boardCopy(ctx, match)] });
}

export async function onKeepPlaying({ t }: Context): Answer {
  return inPlace({ content: t.replies.resign.cancelled });
}
