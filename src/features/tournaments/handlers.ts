import type { Table } from "../../db/table.ts";
import { askToConfirm, DANGER, neverMindButton, PRIMARY, row } from "../../discord/controls.ts";
import { sayAfterwards, show } from "../../discord/messages/show.ts";
import { isRefusal, refuse, refuseUnknown } from "../../discord/refusal.ts";
import { type Answer, type Context, inPlace, privately, type Reply } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { dateAndTime } from "../../i18n/markup.ts";
import { sessions } from "../players/session.ts";
import { isHost } from "../roles/hosts.ts";
import {
  cancelAction,
  confirmCancelAction,
  joinAction,
  leaveAction,
  skipWeekAction,
  startAction,
} from "./buttons.ts";
import { close } from "./closing.ts";
import { isOrganiser, join, leave } from "./lobby.ts";
import { findTournament, styleOf } from "./style.ts";
import { isHeldIn, type Tournament } from "./tournament.ts";

type Run<T = Tournament> = (ctx: Context, tournament: T) => Answer;

export function showTournament(
  ctx: Context,
  tournament: Tournament,
  as: Reply["as"],
): Promise<Reply> {
  return show(ctx, { screen: styleOf(ctx.tx, tournament).screen, id: tournament.id }, as);
}

/** Finds the tournament that a button names. */
export function named(run: Run) {
  return async (ctx: Context, fields: { tournament: string }): Answer => {
    const tournament = await findTournament(ctx.tx, fields.tournament);
    const live = tournament && !tournament.ended && tournament.guildId === ctx.interaction.guildId;
    if (live) return run(ctx, tournament);
    return refuse("tournaments", tournament?.ended?.next ? "series-goes-on" : "tournament-over");
  };
}

/** Refuses the buttons that were left behind when it moved. */
function inTournament(run: Run) {
  return named(async (ctx, tournament) =>
    isHeldIn(tournament, ctx.interaction.channelId)
      ? run(ctx, tournament)
      : refuse("tournaments", "tournament-elsewhere", { channelId: tournament.channelId }),
  );
}

function asOrganiser(run: Run) {
  return inTournament(async (ctx, tournament) => {
    const allowed =
      (await isHost(ctx)) || (await isOrganiser(ctx.tx, tournament, ctx.interaction.person.id));
    return allowed ? run(ctx, tournament) : refuse("tournaments", "not-organiser");
  });
}

/** For a style's own button. */
export function inTournamentOf<T extends Tournament>(table: Table<T>, run: Run<T>) {
  return inTournament(async (ctx, { id }) => {
    const own = await ctx.tx.get(table, id);
    return own ? run(ctx, own) : refuseUnknown("unknown-button");
  });
}

const update = (ctx: Context, tournament: Tournament) => showTournament(ctx, tournament, "update");

const onJoin = inTournament(async (ctx, tournament) => {
  if (tournament.begun) return styleOf(ctx.tx, tournament).onLateJoin(ctx, tournament);
  const joined = await join(ctx, tournament);
  if (isRefusal(joined)) return joined;
  if (joined.caveat) sayAfterwards(ctx, joined.caveat);
  return update(ctx, tournament);
});

const onStart = asOrganiser(async (ctx, tournament) => {
  if (tournament.begun) return refuse("tournaments", "under-way");
  return (await styleOf(ctx.tx, tournament).start(ctx.tx, tournament)) ?? update(ctx, tournament);
});

const onLeave = inTournament(async (ctx, tournament) => {
  const { tx, interaction } = ctx;
  if (tournament.begun) return styleOf(tx, tournament).onLateLeave(ctx, tournament);
  const player = (await tx.get(sessions, interaction.person.id))?.player;
  if (!player || !tournament.entrants.includes(player)) return refuse("tournaments", "not-entered");
  await leave(tx, tournament, player);
  return update(ctx, tournament);
});

/** For a series, it offers to drop this week alone. */
function askToCancel({ t }: Context, { id, begun, entrants, series, startsAt }: Tournament): Reply {
  const [words, fields] = [t.tournaments, { tournament: id }];
  const affected = begun ? words.duelsCarryOn : words.joined({ players: entrants.length });
  if (!series || startsAt === null)
    return askToConfirm(t, paragraphs([words.askCancel, affected]), confirmCancelAction, fields);
  return privately({
    content: paragraphs([
      words.askSeries,
      words.thisWeek({ when: dateAndTime(startsAt) }),
      affected,
    ]),
    components: [
      row(skipWeekAction.button(words.skipWeek, fields, PRIMARY)),
      row(confirmCancelAction.button(words.stopSeries, fields, DANGER), neverMindButton(t)),
    ],
  });
}

const onCancel = asOrganiser(async (ctx, tournament) => {
  const { begun, entrants, series } = tournament;
  if (begun || entrants.length > 0 || series) return askToCancel(ctx, tournament);
  await close(ctx.tx, tournament, "cancelled");
  return update(ctx, tournament);
});

const confirming = (why: "cancelled" | "skipped") =>
  asOrganiser(async ({ tx, t }, tournament) => {
    await close(tx, tournament, why);
    const next = (await findTournament(tx, tournament.id))?.ended?.next;
    const after = next ? `🔁 ${t.tournaments.nextCup({ when: dateAndTime(next) })}` : null;
    return inPlace({ content: paragraphs([t.tournaments.closed[why], after]) });
  });

export const TOURNAMENT_BUTTONS = [
  joinAction.handledBy(onJoin),
  startAction.handledBy(onStart),
  leaveAction.handledBy(onLeave),
  cancelAction.handledBy(onCancel),
  confirmCancelAction.handledBy(confirming("cancelled")),
  skipWeekAction.handledBy(confirming("skipped")),
];
