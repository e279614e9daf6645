import { isRefusal } from "../../club/refusal.ts";
import { seatIn } from "../../club/seat.ts";
import { DEFAULT_SOLO } from "../../club/solo.ts";
import type { Fields } from "../button-id.ts";
import type { Answer, Context } from "../reply.ts";
import { startOrOffer } from "./solo.ts";

/** Posts a new message, so that a fast thumb cannot erase a result. */
export async function onRematch(ctx: Context, fields: Fields<"rematch">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, fields.match);
  if (isRefusal(seat)) return seat;

  const { format, computer } = seat.match;
  const { input } = ctx.interaction;
  const hidden = input.kind === "click" && input.onPrivateMessage;
  return startOrOffer(ctx, {
    format,
    level: computer?.level ?? DEFAULT_SOLO.level,
    private: hidden,
  });
}
