import type { Fields } from "../../../discord/button-id.ts";
import { button, DANGER, PRIMARY, row } from "../../../discord/controls.ts";
import { boardCopy, postSolo } from "../../../discord/messages/show.ts";
import { isRefusal } from "../../../discord/refusal.ts";
import { type Answer, type Context, privately } from "../../../discord/reply.ts";
import { outOfBounds } from "../../servers/guards.ts";
import type { MatchRecord } from "../match.ts";
import { resign } from "../save.ts";
import { seatIn } from "../seat.ts";
import { type SoloTerms, startSolo } from "../solo.ts";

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
