import { isIn, join, leave, start } from "../../club/lobby.ts";
import { declareReady } from "../../club/ready.ts";
import { sessions } from "../../club/records/session.ts";
import { type Tournament, tournaments } from "../../club/records/tournament.ts";
import { close } from "../../club/referee.ts";
import { isRefusal } from "../../club/refusal.ts";
import type { Fields } from "../button-id.ts";
import { postMatch, publicCatalogue, showBoard } from "../draw.ts";
import { askToConfirm } from "../embeds/controls.ts";
import type { ClickInput } from "../interaction.ts";
import { nudge } from "../pings.ts";
import { type Answer, type Context, inPlace, privately } from "../reply.ts";

/** Finds the tournament that a button names. */
function inTournament(run: (ctx: Context, tournament: Tournament, click: ClickInput) => Answer) {
  return async (ctx: Context, fields: Fields<"join">, click: ClickInput): Answer => {
    const tournament = await ctx.tx.get(tournaments, fields.tournament);
    const live = tournament && !tournament.ended && tournament.guildId === ctx.interaction.guildId;
    return live ? run(ctx, tournament, click) : { refused: "tournament-over" };
  };
}

const playerOf = async ({ tx, interaction }: Context) =>
  (await tx.get(sessions, interaction.person.id))?.player;

export async function organises(ctx: Context, tournament: Tournament): Promise<boolean> {
  return ctx.interaction.manager || (await playerOf(ctx)) === tournament.organiser;
}

const bracketOf = (ctx: Context, { id }: Tournament) =>
  showBoard(ctx, { kind: "tournament", id }, "update");

export const onJoin = inTournament(
  async (ctx, tournament) =>
    (await join(ctx.tx, ctx.interaction, tournament)) ?? bracketOf(ctx, tournament),
);

export const onStart = inTournament(async (ctx, tournament) => {
  if (!(await organises(ctx, tournament))) return { refused: "not-organiser" };
  return (await start(ctx.tx, tournament)) ?? bracketOf(ctx, tournament);
});

// Once play has begun, Leave and Cancel cannot be undone, and they sit beside Ready. So the public
// button only asks, and it is the same button on the private question that acts.

export const onLeave = inTournament(async (ctx, tournament, { onPrivateMessage: confirmed }) => {
  const { tx, t } = ctx;
  const player = await playerOf(ctx);
  if (!player || !isIn(tournament, player)) return { refused: "not-in-draw" };
  if (tournament.bracket && !confirmed) {
    return privately(
      askToConfirm(t, t.tournament.askLeave, "leave", { tournament: tournament.id }),
    );
  }
  await leave(tx, tournament, player);
  return confirmed ? inPlace({ content: t.tournament.left }) : bracketOf(ctx, tournament);
});

export const onCancel = inTournament(async (ctx, tournament, { onPrivateMessage: confirmed }) => {
  const { tx, t } = ctx;
  if (!(await organises(ctx, tournament))) return { refused: "not-organiser" };
  if (tournament.bracket && !confirmed) {
    return privately(
      askToConfirm(t, t.tournament.askCancel, "cancel", { tournament: tournament.id }),
    );
  }
  await close(tx, tournament, "cancelled");
  return confirmed
    ? inPlace({ content: t.tournament.closed.cancelled })
    : bracketOf(ctx, tournament);
});

export const onReady = inTournament(async (ctx, tournament) => {
  const meeting = await declareReady(ctx.tx, ctx.interaction, tournament);
  if (meeting === null) return privately({ content: ctx.t.tournament.waitingForRival });
  if (isRefusal(meeting)) return meeting;

  const reply = await postMatch(ctx, meeting.match);
  const ping = await nudge(ctx, meeting, (await publicCatalogue(ctx)).tournament.rivalReady);
  return { ...reply, message: { ...reply.message, ...ping } };
});
