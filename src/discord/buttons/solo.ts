import type { MatchRecord } from "../../club/records/match.ts";
import { isRefusal } from "../../club/refusal.ts";
import { seatIn } from "../../club/seat.ts";
import { type SoloTerms, startSolo } from "../../club/solo.ts";
import { resign } from "../../club/umpire.ts";
import type { Fields } from "../button-id.ts";
import { button, DANGER, PRIMARY, row } from "../embeds/controls.ts";
import { outOfBounds } from "../guards.ts";
import { type Answer, type Context, privately } from "../reply.ts";
import { boardCopy, postSolo } from "../show.ts";

/** Nothing discards a match unasked. */
export async function offerToResume(
  ctx: Context,
  live: MatchRecord,
  wanted: SoloTerms,
  resumeHidden = live.private,
): Answer {
  const texts = ctx.t.replies.alreadyPlaying;
  const resume = button(texts.resume, "resume", { match: live.id, private: resumeHidden }, PRIMARY);
  const restart = button(texts.restart, "restart", { match: live.id, ...wanted }, DANGER);
  return privately({
    content: texts.ask,
    embeds: [await boardCopy(ctx, live)],
    components: [row(resume, restart)],
  });
}

export async function startOrOffer(ctx: Context, terms: SoloTerms): Answer {
  const refusal = await outOfBounds(ctx);
  if (refusal) return refusal;
  const { match, started } = await startSolo(ctx.tx, ctx.interaction, terms);
  return started ? postSolo(ctx, match, match.private) : offerToResume(ctx, match, terms);
}

export async function onResume(ctx: Context, fields: Fields<"resume">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, fields.match);
  if (isRefusal(seat)) return seat;
  if (seat.match.result) return { refused: "match-over" };
  return (await outOfBounds(ctx)) ?? postSolo(ctx, seat.match, fields.private);
}

export async function onRestart(ctx: Context, { match, ...terms }: Fields<"restart">): Answer {
  const seat = await seatIn(ctx.tx, ctx.interaction, match);
  if (isRefusal(seat)) return seat;
  if (!seat.match.result) await resign(ctx.tx, seat);
  return startOrOffer(ctx, terms);
}
