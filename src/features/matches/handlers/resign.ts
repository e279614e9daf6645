import type { Fields } from "../../../discord/button-id.ts";
import { askToConfirm } from "../../../discord/controls.ts";
import { boardCopy, redraw } from "../../../discord/messages/show.ts";
import { isRefusal, type Refusal } from "../../../discord/refusal.ts";
import {
  type Answer,
  type Context,
  inPlace,
  type Message,
  privately,
} from "../../../discord/reply.ts";
import type { MatchRecord } from "../match.ts";
import { canCallOff, resign } from "../save.ts";
import { type Seat, seatIn } from "../seat.ts";

function question({ t }: Context, match: MatchRecord): Message {
  const fields = { match: match.id };
  if (canCallOff(match)) return askToConfirm(t, t.replies.resign.askUnplayed, "call-off", fields);
  const text = match.duel?.pairing ? t.tournament.askResign : t.replies.resign.ask;
  return askToConfirm(t, text, "confirm-resign", fields);
}

export async function askToResign(ctx: Context, seat: Seat | Refusal): Answer {
  if (isRefusal(seat)) return seat;
  const { match } = seat;
  return match.result
    ? redraw(ctx, { kind: "match", id: match.id })
    : privately(question(ctx, match));
}

export async function onResign(ctx: Context, { match }: Fields<"resign">): Answer {
  return askToResign(ctx, await seatIn(ctx.tx, ctx.interaction, match));
}

async function liveSeat({ tx, interaction }: Context, id: string): Promise<Seat | Refusal> {
  const seat = await seatIn(tx, interaction, id);
  return isRefusal(seat) || !seat.match.result ? seat : { refused: "match-over" };
}

export async function onCallOff(ctx: Context, fields: Fields<"call-off">): Answer {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  // The rival may have completed the round since the question, and now it would be a loss.
  if (!canCallOff(seat.match)) return inPlace(question(ctx, seat.match));
  await resign(ctx.tx, seat);
  return inPlace({ content: ctx.t.replies.resign.doneUnplayed });
}

export async function onConfirmResign(ctx: Context, fields: Fields<"confirm-resign">): Answer {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  const match = await resign(ctx.tx, seat);
  return inPlace({ content: ctx.t.replies.resign.done, embeds: [await boardCopy(ctx, match)] });
}
