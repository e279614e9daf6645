import { boardEmbed } from "../../features/matches/embeds/board.ts";
import { type MatchRecord, matches } from "../../features/matches/match.ts";
import { viewMatch } from "../../features/matches/match-view.ts";
import type { Seat } from "../../features/matches/seat.ts";
import { serverCatalogue } from "../../features/servers/language.ts";
import type { Tournament } from "../../features/tournaments/tournament.ts";
import type { Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Context, Reply } from "../reply.ts";
import { findShown, isSuperseded, moveBoard } from "./copies.ts";
import type { Boards, MessageRef } from "./message-ref.ts";
import type { Subject } from "./notice.ts";
import { draw } from "./screen.ts";

export function publicCatalogue({ tx, interaction }: Context): Promise<Catalogue> {
  return serverCatalogue(tx, interaction.guildId, interaction.publicLocale);
}

function boardOf({ tx, interaction }: Context, as: Reply["as"]): MessageRef {
  const { input, guildId, channelId, token, locale, publicLocale } = interaction;
  const clicked = as === "update" && input.kind === "click" ? input : null;
  const hidden = clicked ? clicked.onPrivateMessage : as === "private";
  return {
    guildId,
    locale: hidden ? locale : publicLocale,
    channelId,
    messageId: clicked?.messageId ?? null,
    token,
    tokenAt: tx.now,
    private: hidden,
    reachable: interaction.reachable && !hidden,
  };
}

async function replyOn(
  ctx: Context,
  subject: Subject,
  as: Reply["as"],
  board: MessageRef,
  before?: Boards,
): Promise<Reply> {
  const drawing = await draw(ctx.tx, subject, board);
  if (!drawing) throw new Error(`There is no ${subject.kind} ${subject.id} to show`);
  const { message, revision, illustrated } = drawing;
  const twinned = Boolean((await findShown(ctx.tx, subject))?.otherBoard);
  return {
    as,
    message,
    showing: { subject, revision, board, before, twinned, unfinished: Boolean(illustrated) },
  };
}

/** Answers with the subject's board, and makes that message its current one. */
export async function showBoard(
  ctx: Context,
  subject: Subject,
  as: Reply["as"],
  duellist: Side | null = null,
): Promise<Reply> {
  const board = boardOf(ctx, as);
  return replyOn(ctx, subject, as, board, await moveBoard(ctx.tx, subject, board, duellist));
}

/** Many people watch a bracket, so the copy that this one replaces is made to say so. */
export async function showBracket(
  ctx: Context,
  { id }: Tournament,
  as: Reply["as"],
): Promise<Reply> {
  const reply = await showBoard(ctx, { kind: "tournament", id }, as);
  const { showing } = reply;
  const earlier = showing?.before?.board;
  return earlier && isSuperseded(showing, earlier)
    ? { ...reply, showing: { ...showing, supersedes: earlier } }
    : reply;
}

export function showMatch(ctx: Context, { match, side }: Seat, as: Reply["as"]): Promise<Reply> {
  return showBoard(ctx, { kind: "match", id: match.id }, as, match.duel ? side : null);
}

/** Posts a solo board. The match stays as private as the board last posted. */
export function postSolo(ctx: Context, match: MatchRecord, hidden: boolean): Promise<Reply> {
  if (hidden !== match.private) ctx.tx.put(matches, match.id, { ...match, private: hidden });
  return showMatch(ctx, { match, side: 0 }, hidden ? "private" : "public");
}

/** Brings the clicked message up to date, and changes nothing. */
export async function redraw(ctx: Context, subject: Subject): Promise<Reply> {
  return replyOn(ctx, subject, "update", boardOf(ctx, "update"));
}

/** The board without its buttons, in the member's own language. */
export async function boardCopy({ tx, t, interaction }: Context, match: MatchRecord) {
  return boardEmbed(t, await viewMatch(tx, match, interaction.guildId));
}
