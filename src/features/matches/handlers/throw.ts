import type { Fields } from "../../../discord/button-id.ts";
import { redraw, showMatch } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import type { Answer, Context } from "../../../discord/reply.ts";
import { makeThrow } from "../save.ts";
import { seatIn } from "../seat.ts";

export async function onThrow(ctx: Context, { match: id, round, move }: Fields<"throw">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;

  const match = await makeThrow(ctx.tx, seat, move, round);
  // A stale click on a live match still shows which copy of the board the player is looking at.
  return match === seat.match && match.result
    ? redraw(ctx, { kind: "match", id })
    : showMatch(ctx, seat, "update");
}
