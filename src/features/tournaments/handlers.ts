import { channelMention } from "discord.js";
import { askToConfirm } from "../../discord/controls.ts";
import { copyFor } from "../../discord/messages/copies.ts";
import { show } from "../../discord/messages/show.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately, type Reply } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { boardOf, showMatch } from "../matches/screen.ts";
import { currentSeat } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { isHost } from "../roles/hosts.ts";
import { close } from "./advance.ts";
import {
  cancelAction,
  checkInAction,
  confirmCancelAction,
  confirmLeaveAction,
  joinAction,
  leaveAction,
  readyAction,
  resignAndLeaveAction,
  startAction,
} from "./buttons.ts";
import { bracketScreen } from "./embed.ts";
import { duelPlayedBy, isIn, isOrganiser, join, leave, start } from "./lobby.ts";
import { declareReady } from "./ready.ts";
import { refuse, texts } from "./texts/index.ts";
import { courtOf, isHeldIn, type Tournament, tournaments } from "./tournament.ts";

type Run = (ctx: Context, tournament: Tournament) => Answer;

export function showBracket(ctx: Context, { id }: Tournament, as: Reply["as"]): Promise<Reply> {
  return show(ctx, { screen: bracketScreen, id }, as);
}

/** Finds the tournament that a button names. */
export function named(run: Run) {
  return async (ctx: Context, fields: { tournament: string }): Answer => {
    const tournament = await ctx.tx.get(tournaments, fields.tournament);
    const live = tournament && !tournament.ended && tournament.guildId === ctx.interaction.guildId;
    if (live) return run(ctx, tournament);
    return refuse(tournament?.ended?.next ? "series-goes-on" : "tournament-over");
  };
}

/** Refuses the buttons that were left behind when it moved. */
function inTournament(run: Run) {
  return named(async (ctx, tournament) =>
    isHeldIn(tournament, ctx.interaction.channelId)
      ? run(ctx, tournament)
      : refuse("tournament-elsewhere", tournament.channelId),
  );
}

function asOrganiser(run: Run) {
  return inTournament(async (ctx, tournament) => {
    const allowed =
      (await isHost(ctx)) || (await isOrganiser(ctx.tx, tournament, ctx.interaction.person.id));
    return allowed ? run(ctx, tournament) : refuse("not-organiser");
  });
}

function asEntrant(run: (ctx: Context, tournament: Tournament, player: string) => Answer) {
  return inTournament(async (ctx, tournament) => {
    const player = (await ctx.tx.get(sessions, ctx.interaction.person.id))?.player;
    return player && isIn(tournament, player)
      ? run(ctx, tournament, player)
      : refuse("not-entered");
  });
}

const update = (ctx: Context, tournament: Tournament) => showBracket(ctx, tournament, "update");

const onJoin = inTournament(
  async (ctx, tournament) =>
    (await join(ctx.tx, ctx.interaction, tournament)) ?? update(ctx, tournament),
);

const onCheckIn = inTournament(
  async ({ tx, t, interaction }, tournament) =>
    (await join(tx, interaction, tournament)) ?? privately({ content: `✅ ${texts(t).checkedIn}` }),
);

const onStart = asOrganiser(
  async (ctx, tournament) => (await start(ctx.tx, tournament)) ?? update(ctx, tournament),
);

// Once play has begun, Leave and Cancel cannot be undone, and they sit beside Ready. So they ask.

const wouldLose = async ({ tx }: Context, tournament: Tournament, player: string) =>
  Boolean((await duelPlayedBy(tx, tournament, player))?.rounds);

async function askToLeave(ctx: Context, tournament: Tournament, player: string): Promise<Reply> {
  const [{ t }, fields] = [ctx, { tournament: tournament.id }];
  return (await wouldLose(ctx, tournament, player))
    ? askToConfirm(t, texts(t).askLeaveInPlay, resignAndLeaveAction, fields)
    : askToConfirm(t, texts(t).askLeave, confirmLeaveAction, fields);
}

const onLeave = asEntrant(async (ctx, tournament, player) => {
  const { tx } = ctx;
  if (tournament.bracket) return askToLeave(ctx, tournament, player);
  await leave(tx, tournament, player);
  return update(ctx, tournament);
});

const onConfirmLeave = asEntrant(async (ctx, tournament, player) => {
  // A round may have been played since the question, and now it would be a loss.
  return (await wouldLose(ctx, tournament, player))
    ? askToLeave(ctx, tournament, player)
    : confirmedLeave(ctx, tournament, player);
});

async function confirmedLeave({ tx, t }: Context, tournament: Tournament, player: string): Answer {
  await leave(tx, tournament, player);
  return inPlace({ content: texts(t).left });
}

const onCancel = asOrganiser(async (ctx, tournament) => {
  const { tx, t } = ctx;
  const { id, bracket, entrants, series } = tournament;
  const question = paragraphs([
    bracket ? texts(t).askCancel : texts(t).askCancelLobby(entrants.length),
    series && texts(t).stopsSeries,
  ]);
  if (entrants.length > 0 || series)
    return askToConfirm(t, question, confirmCancelAction, { tournament: id });
  await close(tx, tournament, "cancelled");
  return update(ctx, tournament);
});

const onConfirmCancel = asOrganiser(async ({ tx, t }, tournament) => {
  await close(tx, tournament, "cancelled");
  return inPlace({ content: texts(t).closed.cancelled });
});

const onReady = inTournament(async (ctx, tournament) => {
  const seat = await currentSeat(ctx.tx, ctx.interaction);
  // Their pairing has begun, but Discord never took its board, or it is known to be gone.
  if (!isRefusal(seat) && seat.match.kind === "pairing" && !copyFor(seat.match, seat.side)) {
    if (seat.match.pairing.tournament === tournament.id) return showMatch(ctx, seat, "public");
  }

  const meeting = await declareReady(ctx.tx, ctx.interaction, tournament);
  const court = courtOf(tournament);
  const elsewhere = court !== ctx.interaction.channelId;
  if (meeting === "rivalBusy" || (meeting === "waitingForRival" && !elsewhere)) {
    return privately({ content: texts(ctx.t)[meeting] });
  }
  if (meeting === "waitingForRival") {
    return privately({ content: texts(ctx.t).waitingInThread(channelMention(court)) });
  }
  if (isRefusal(meeting)) return meeting;
  if (elsewhere) return privately({ content: texts(ctx.t).boardInThread(channelMention(court)) });

  return show(ctx, boardOf(meeting.id), "public");
});

export const TOURNAMENT_BUTTONS = [
  joinAction.handledBy(onJoin),
  checkInAction.handledBy(onCheckIn),
  startAction.handledBy(onStart),
  leaveAction.handledBy(onLeave),
  confirmLeaveAction.handledBy(onConfirmLeave),
  resignAndLeaveAction.handledBy(asEntrant(confirmedLeave)),
  cancelAction.handledBy(onCancel),
  confirmCancelAction.handledBy(onConfirmCancel),
  readyAction.handledBy(onReady),
];
