import { isRefusal } from "../../club/refusal.ts";
import { seatIn } from "../../club/seat.ts";
import { makeThrow } from "../../club/umpire.ts";
import type { Fields } from "../button-id.ts";
import type { Answer, Context } from "../reply.ts";
import { redraw, showMatch } from "../show.ts";

export async function onThrow(ctx: Context, { match: id, round, move }: Fields<"throw">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, id);
  if (isRefusal(seat)) return seat;

  const match = await makeThrow(ctx.tx, seat, move, round);
  // A stale click on a live match still shows which copy of the board the player is looking at.
  return match === seat.match && match.result
    ? redraw(ctx, { kind: "match", id })
    : showMatch(ctx, seat, "update");
}
