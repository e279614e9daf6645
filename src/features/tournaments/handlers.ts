import type { Fields } from "../../discord/button-id.ts";
import { askToConfirm } from "../../discord/controls.ts";
import { publicCatalogue, showBoard, showBracket, showMatch } from "../../discord/messages/show.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately } from "../../discord/reply.ts";
import { currentSeat } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { nudge } from "../servers/pings.ts";
import { cancel, isIn, isOrganiser, join, leave, start } from "./lobby.ts";
import { declareReady } from "./ready.ts";
import { type Tournament, tournaments } from "./tournament.ts";

type Run = (ctx: Context, tournament: Tournament) => Answer;

/** Finds the tournament that a button names. */
function inTournament(run: Run) {
  return async (ctx: Context, fields: Fields<"join">): Answer => {
    const tournament = await ctx.tx.get(tournaments, fields.tournament);
    const live = tournament && !tournament.ended && tournament.guildId === ctx.interaction.guildId;
    if (!live) return { refused: "tournament-over" };
    // A click on a copy that it has left behind would take the bracket back there.
    const { channelId } = tournament;
    return channelId === ctx.interaction.channelId
      ? run(ctx, tournament)
      : { refused: "tournament-elsewhere", channelId };
  };
}

function asOrganiser(run: Run) {
  return inTournament(async (ctx, tournament) => {
    const { manager, person } = ctx.interaction;
    const allowed = manager || (await isOrganiser(ctx.tx, tournament, person.id));
    return allowed ? run(ctx, tournament) : { refused: "not-organiser" };
  });
}

function asEntrant(run: (ctx: Context, tournament: Tournament, player: string) => Answer) {
  return inTournament(async (ctx, tournament) => {
    const player = (await ctx.tx.get(sessions, ctx.interaction.person.id))?.player;
    return player && isIn(tournament, player)
      ? run(ctx, tournament, player)
      : { refused: "not-in-draw" };
  });
}

const bracketOf = (ctx: Context, tournament: Tournament) => showBracket(ctx, tournament, "update");

export const onJoin = inTournament(
  async (ctx, tournament) =>
    (await join(ctx.tx, ctx.interaction, tournament)) ?? bracketOf(ctx, tournament),
);

export const onStart = asOrganiser(
  async (ctx, tournament) => (await start(ctx.tx, tournament)) ?? bracketOf(ctx, tournament),
);

// Once play has begun, Leave and Cancel cannot be undone, and they sit beside Ready. So they ask.

export const onLeave = asEntrant(async (ctx, tournament, player) => {
  const { tx, t } = ctx;
  const fields = { tournament: tournament.id };
  if (tournament.bracket)
    return privately(askToConfirm(t, t.tournament.askLeave, "confirm-leave", fields));
  await leave(tx, tournament, player);
  return bracketOf(ctx, tournament);
});

export const onConfirmLeave = asEntrant(async ({ tx, t }, tournament, player) => {
  await leave(tx, tournament, player);
  return inPlace({ content: t.tournament.left });
});

export const onCancel = asOrganiser(async (ctx, tournament) => {
  const { tx, t } = ctx;
  const fields = { tournament: tournament.id };
  if (tournament.bracket)
    return privately(askToConfirm(t, t.tournament.askCancel, "confirm-cancel", fields));
  await cancel(tx, tournament);
  return bracketOf(ctx, tournament);
});

export const onConfirmCancel = asOrganiser(async ({ tx, t }, tournament) => {
  await cancel(tx, tournament);
  return inPlace({ content: t.tournament.closed.cancelled });
});

export const onReady = inTournament(async (ctx, tournament) => {
  const seat = await currentSeat(ctx.tx, ctx.interaction);
  // Their pairing has begun, but Discord never took its board, or it is known to be gone.
  if (
    !isRefusal(seat) &&
    seat.match.duel?.pairing?.tournament === tournament.id &&
    !seat.match.board
  ) {
    return showMatch(ctx, seat, "public");
  }

  const meeting = await declareReady(ctx.tx, ctx.interaction, tournament);
  if (meeting === null) return privately({ content: ctx.t.tournament.waitingForRival });
  if (isRefusal(meeting)) return meeting;

  const reply = await showBoard(ctx, { kind: "match", id: meeting.match.id }, "public");
  const ping = await nudge(ctx, meeting, (await publicCatalogue(ctx)).tournament.rivalReady);
  return { ...reply, message: { ...reply.message, ...ping } };
});
