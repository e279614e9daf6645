import { subcommand } from "../../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../../discord/controls.ts";
import { isRefusal, type Refusal } from "../../../discord/refusal.ts";
import {
  type Answer,
  type Context,
  inPlace,
  privately,
  type Reply,
} from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { isSlow } from "../../../game/match/match.ts";
import { enrol } from "../../players/session.ts";
import { callOffAction, confirmResignAction, resignAction } from "../buttons.ts";
import { resignWarnings } from "../hooks.ts";
import type { MatchRecord } from "../match.ts";
import { cueOf, resign } from "../save.ts";
import { boardCopy, showMatch } from "../screen.ts";
import { currentSeat, duelElsewhere, liveSeat, type Seat, seatIn } from "../seat.ts";
import { texts } from "../texts/index.ts";
import { gameName } from "./slow.ts";

function warning({ tx, t }: Context, match: MatchRecord): string | null {
  return (
    tx
      .hooks(resignWarnings)
      .map((warn) => warn(t, match))
      .find(Boolean) ?? null
  );
}

/** Whether giving up now would cost nothing. */
const canCallOff = (ctx: Context, match: MatchRecord) =>
  match.rounds === "" && !warning(ctx, match);

function question(ctx: Context, match: MatchRecord): Reply {
  const [words, fields] = [texts(ctx.t).resign, { match: match.id }];
  return canCallOff(ctx, match)
    ? askToConfirm(ctx.t, words.askUnplayed, callOffAction, fields)
    : askToConfirm(ctx.t, warning(ctx, match) ?? words.ask, confirmResignAction, fields);
}

async function askToResign(ctx: Context, seat: Seat | Refusal): Answer {
  if (isRefusal(seat)) return seat;
  const { match } = seat;
  if (match.result) return showMatch(ctx, seat, "update");
  const { tx, interaction } = ctx;
  const asked = question(ctx, match).message;
  const elsewhere =
    (match.kind === "solo" || isSlow(match)) &&
    (await duelElsewhere(ctx, await enrol(tx, interaction)));
  const content = paragraphs([elsewhere], [await gameName(ctx, seat), asked.content]);
  return privately({ ...asked, content });
}

export const resignCommand = subcommand({
  name: "resign",
  options: {},
  texts: (t) => texts(t).commands.resign,
  run: async (ctx) => askToResign(ctx, await currentSeat(ctx.tx, ctx.interaction)),
});

export const onResign = resignAction.handledBy(async (ctx, { match }) =>
  askToResign(ctx, await seatIn(ctx.tx, ctx.interaction, match)),
);

export const onCallOff = callOffAction.handledBy(async (ctx, fields) => {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  // The rival may have completed the round since the question, and now it would be a loss.
  if (!canCallOff(ctx, seat.match)) return question(ctx, seat.match);
  await resign(ctx.tx, seat);
  return inPlace({ content: texts(ctx.t).resign.doneUnplayed });
});

export const onConfirmResign = confirmResignAction.handledBy(async (ctx, fields) => {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  const match = await resign(ctx.tx, seat, cueOf(ctx));
  return inPlace(await boardCopy(ctx, match, texts(ctx.t).resign.done));
});
