import { channelMention } from "discord.js";
import { askToConfirm } from "../../discord/controls.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { show } from "../../discord/messages/show.ts";
import { isRefusal, refuse } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately, type Reply } from "../../discord/reply.ts";
import { boardOf, showMatch } from "../matches/screen.ts";
import { seatHere } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { inTournamentOf } from "../tournaments/handlers.ts";
import { join } from "../tournaments/lobby.ts";
import { courtOf } from "../tournaments/thread.ts";
import { checkInAction, confirmLeaveAction, readyAction, resignAndLeaveAction } from "./buttons.ts";
import { type Cup, cups } from "./cup.ts";
import { duelPlayedBy, isIn, leaveBracket } from "./entrants.ts";
import { pairingDuels } from "./pairing.ts";
import { declareReady } from "./ready.ts";

const inCup = (run: (ctx: Context, cup: Cup) => Answer) => inTournamentOf(cups, run);

function asEntrant(run: (ctx: Context, cup: Cup, player: string) => Answer) {
  return async (ctx: Context, cup: Cup): Answer => {
    const player = (await ctx.tx.get(sessions, ctx.interaction.person.id))?.player;
    return player && isIn(cup, player) ? run(ctx, cup, player) : refuse("knockout", "not-in-draw");
  };
}

const onCheckIn = inCup(async (ctx, cup) => {
  if (cup.begun) return refuse("knockout", "already-started");
  const joined = await join(ctx, cup);
  if (isRefusal(joined)) return joined;
  return privately({ content: joined.caveat ?? `✅ ${ctx.t.knockout.checkedIn}` });
});

// Once play has begun, Leave cannot be undone, and it sits beside Ready. So it asks.

const wouldLose = async ({ tx }: Context, tournament: Cup, player: string) =>
  Boolean((await duelPlayedBy(tx, tournament, player))?.rounds);

async function askToLeave(ctx: Context, tournament: Cup, player: string): Promise<Reply> {
  const [{ t }, fields] = [ctx, { tournament: tournament.id }];
  return (await wouldLose(ctx, tournament, player))
    ? askToConfirm(t, t.knockout.askLeaveInPlay, resignAndLeaveAction, fields)
    : askToConfirm(t, t.knockout.askLeave, confirmLeaveAction, fields);
}

export const onLateLeave = asEntrant(askToLeave);

const onConfirmLeave = asEntrant(async (ctx, tournament, player) => {
  // A round may have been played since the question, and now it would be a loss.
  return (await wouldLose(ctx, tournament, player))
    ? askToLeave(ctx, tournament, player)
    : confirmedLeave(ctx, tournament, player);
});

async function confirmedLeave({ tx, t }: Context, tournament: Cup, player: string): Answer {
  await leaveBracket(tx, tournament, player);
  return inPlace({ content: t.knockout.left });
}

const onReady = inCup(async (ctx, tournament) => {
  const seat = await seatHere(ctx.tx, ctx.interaction);
  // Their pairing has begun, but Discord never took its board, or it is known to be gone.
  if (
    seat &&
    pairingDuels.of(seat.match)?.tournament === tournament.id &&
    !copyFor(seat.match, seat.side)
  )
    return showMatch(ctx, seat, "public");

  const meeting = await declareReady(ctx.tx, ctx.interaction, tournament);
  const court = courtOf(tournament);
  const elsewhere = court !== ctx.interaction.channelId;
  if (meeting === "rivalBusy" || (meeting === "waitingForRival" && !elsewhere)) {
    return privately({ content: ctx.t.knockout[meeting] });
  }
  if (meeting === "waitingForRival") {
    return privately({
      content: ctx.t.knockout.waitingInThread({ thread: channelMention(court) }),
    });
  }
  if (isRefusal(meeting)) return meeting;
  if (elsewhere)
    return privately({ content: ctx.t.knockout.boardInThread({ thread: channelMention(court) }) });

  return show(ctx, boardOf(meeting.id), "public");
});

export const CUP_BUTTONS = [
  checkInAction.handledBy(onCheckIn),
  confirmLeaveAction.handledBy(inCup(onConfirmLeave)),
  resignAndLeaveAction.handledBy(inCup(asEntrant(confirmedLeave))),
  readyAction.handledBy(onReady),
];
