import { askToConfirm } from "../../discord/controls.ts";
import { isSuperseded } from "../../discord/messages/copies.ts";
import { show } from "../../discord/messages/show.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately, type Reply } from "../../discord/reply.ts";
import { nudge } from "../matches/duel.ts";
import { boardOf, showMatch } from "../matches/screen.ts";
import { currentSeat } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { publicCatalogue } from "../servers/language.ts";
import {
  cancelAction,
  confirmCancelAction,
  confirmLeaveAction,
  joinAction,
  leaveAction,
  readyAction,
  startAction,
} from "./buttons.ts";
import { bracketScreen } from "./embed.ts";
import { cancel, isIn, isOrganiser, join, leave, start } from "./lobby.ts";
import { declareReady } from "./ready.ts";
import { refuse, texts } from "./texts/index.ts";
import { type Tournament, tournaments } from "./tournament.ts";

type Run = (ctx: Context, tournament: Tournament) => Answer;

/** Many people watch a bracket, so the copy that this one replaces is made to say so. */
export async function showBracket(
  ctx: Context,
  { id }: Tournament,
  as: Reply["as"],
): Promise<Reply> {
  const reply = await show(ctx, { screen: bracketScreen, id }, as);
  const { showing } = reply;
  const earlier = showing?.before?.board;
  return earlier && isSuperseded(showing, earlier)
    ? { ...reply, showing: { ...showing, supersedes: earlier } }
    : reply;
}

/** Finds the tournament that a button names. */
function inTournament(run: Run) {
  return async (ctx: Context, fields: { tournament: string }): Answer => {
    const tournament = await ctx.tx.get(tournaments, fields.tournament);
    const live = tournament && !tournament.ended && tournament.guildId === ctx.interaction.guildId;
    if (!live) return refuse("tournament-over");
    // A click on a copy that it has left behind would take the bracket back there.
    const { channelId } = tournament;
    return channelId === ctx.interaction.channelId
      ? run(ctx, tournament)
      : refuse("tournament-elsewhere", channelId);
  };
}

function asOrganiser(run: Run) {
  return inTournament(async (ctx, tournament) => {
    const { manager, person } = ctx.interaction;
    const allowed = manager || (await isOrganiser(ctx.tx, tournament, person.id));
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

const onStart = asOrganiser(
  async (ctx, tournament) => (await start(ctx.tx, tournament)) ?? update(ctx, tournament),
);

// Once play has begun, Leave and Cancel cannot be undone, and they sit beside Ready. So they ask.

const onLeave = asEntrant(async (ctx, tournament, player) => {
  const { tx, t } = ctx;
  const fields = { tournament: tournament.id };
  if (tournament.bracket)
    return privately(askToConfirm(t, texts(t).askLeave, confirmLeaveAction, fields));
  await leave(tx, tournament, player);
  return update(ctx, tournament);
});

const onConfirmLeave = asEntrant(async ({ tx, t }, tournament, player) => {
  await leave(tx, tournament, player);
  return inPlace({ content: texts(t).left });
});

const onCancel = asOrganiser(async (ctx, tournament) => {
  const { tx, t } = ctx;
  const fields = { tournament: tournament.id };
  if (tournament.bracket)
    return privately(askToConfirm(t, texts(t).askCancel, confirmCancelAction, fields));
  await cancel(tx, tournament);
  return update(ctx, tournament);
});

const onConfirmCancel = asOrganiser(async ({ tx, t }, tournament) => {
  await cancel(tx, tournament);
  return inPlace({ content: texts(t).closed.cancelled });
});

const onReady = inTournament(async (ctx, tournament) => {
  const seat = await currentSeat(ctx.tx, ctx.interaction);
  // Their pairing has begun, but Discord never took its board, or it is known to be gone.
  if (!isRefusal(seat) && seat.match.kind === "pairing" && !seat.match.board) {
    if (seat.match.pairing.tournament === tournament.id) return showMatch(ctx, seat, "public");
  }

  const meeting = await declareReady(ctx.tx, ctx.interaction, tournament);
  if (meeting === null) return privately({ content: texts(ctx.t).waitingForRival });
  if (isRefusal(meeting)) return meeting;

  const reply = await show(ctx, boardOf(meeting.id), "public");
  const ping = await nudge(ctx, meeting, texts(await publicCatalogue(ctx)).rivalReady);
  return { ...reply, message: { ...reply.message, ...ping } };
});

export const TOURNAMENT_BUTTONS = [
  joinAction.handledBy(onJoin),
  startAction.handledBy(onStart),
  leaveAction.handledBy(onLeave),
  confirmLeaveAction.handledBy(onConfirmLeave),
  cancelAction.handledBy(onCancel),
  confirmCancelAction.handledBy(onConfirmCancel),
  readyAction.handledBy(onReady),
];
