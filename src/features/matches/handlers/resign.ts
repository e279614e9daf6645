import { subcommand } from "../../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../../discord/controls.ts";
import { isRefusal, type Refusal } from "../../../discord/refusal.ts";
import { type Answer, type Context, inPlace } from "../../../discord/reply.ts";
import { paragraphs } from "../../../discord/text.ts";
import { enrol, MATCH } from "../../players/session.ts";
import { cueOf, resign } from "../actions.ts";
import { callOffAction, confirmResignAction, resignAction } from "../buttons.ts";
import { askWhich, gameInHand, refuseNoGame, rivalLabels, seatsAnywhere } from "../choose.ts";
import { resignWarnings } from "../hooks.ts";
import type { MatchRecord } from "../match.ts";
import { boardCopy, showMatch } from "../screen.ts";
import { duelElsewhere, liveSeat, type Seat, seatHere, seatIn } from "../seat.ts";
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

async function question(ctx: Context, seat: Seat | Refusal): Answer {
  if (isRefusal(seat)) return seat;
  const [{ tx, t, interaction }, { match }] = [ctx, seat];
  const words = t.matches.resign;
  const [ask, confirm] = canCallOff(ctx, match)
    ? [words.askUnplayed, callOffAction]
    : [warning(ctx, match) ?? words.ask, confirmResignAction];
  const session = await enrol(tx, interaction);
  const elsewhere = session.duel !== match.id && (await duelElsewhere(ctx, session));
  const content = paragraphs([elsewhere], [`**${await gameName(ctx, seat)}**`, ask]);
  return askToConfirm(t, content, confirm, { match: match.id });
}

export const resignCommand = subcommand({
  name: "resign",
  options: {},
  texts: (t) => t.matches.commands.resign,
  async run(ctx) {
    const { tx, t, interaction } = ctx;
    const here = await seatHere(tx, interaction);
    if (here) return question(ctx, here);

    const session = await enrol(tx, interaction);
    const [inHand, seats] = [await gameInHand(tx, session), await seatsAnywhere(tx, session)];
    // A challenge that has been accepted is now a duel with the same id.
    if (inHand && (inHand.kind === MATCH || seats.some(({ match }) => match.id === inHand.id)))
      return question(ctx, await liveSeat(ctx, inHand.id));

    if (seats.length < 2) return question(ctx, seats[0] ?? (await refuseNoGame(ctx, session)));
    const labels = await rivalLabels(ctx, seats);
    const buttons = seats.map(({ match }, at) =>
      resignAction.button(labels[at] ?? "", { match: match.id }),
    );
    return askWhich(t, t.matches.resign.which, buttons);
  },
});

export const onResign = resignAction.handledBy(async (ctx, { match }) => {
  const seat = await seatIn(ctx.tx, ctx.interaction, match);
  return !isRefusal(seat) && seat.match.result
    ? showMatch(ctx, seat, "update")
    : question(ctx, seat);
});

export const onCallOff = callOffAction.handledBy(async (ctx, fields) => {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  // The rival may have completed the round since the question, and now it would be a loss.
  if (!canCallOff(ctx, seat.match)) return question(ctx, seat);
  await resign(ctx.tx, seat, cueOf(ctx));
  return inPlace({ content: ctx.t.matches.resign.doneUnplayed });
});

export const onConfirmResign = confirmResignAction.handledBy(async (ctx, fields) => {
  const seat = await liveSeat(ctx, fields.match);
  if (isRefusal(seat)) return seat;
  const match = await resign(ctx.tx, seat, cueOf(ctx));
  return inPlace(await boardCopy(ctx, match, ctx.t.matches.resign.done));
});
