import { moveBoard } from "../club/boards.ts";
import { viewMatch } from "../club/match-view.ts";
import type { Subject } from "../club/notice.ts";
import type { Board } from "../club/records/board.ts";
import { type MatchRecord, matches } from "../club/records/match.ts";
import type { Transaction } from "../club/transaction.ts";
import { catalogueFor } from "../i18n/catalogue.ts";
import { boardEmbed, boardMessage } from "./embeds/board.ts";
import type { Context, Message, Reply } from "./reply.ts";

export interface Drawing {
  readonly revision: number;
  readonly message: Message;
}

/** The subject as it stands, for one board. Undefined if its record is gone. */
export async function draw(
  tx: Transaction,
  subject: Subject,
  board: Board,
): Promise<Drawing | undefined> {
  const match = await tx.get(matches, subject.id);
  if (!match) return undefined;
  const view = await viewMatch(tx, match, board.guildId);
  return { revision: match.revision, message: boardMessage(catalogueFor(board.locale), view) };
}

function boardOf({ tx, interaction }: Context, as: Reply["as"]): Board {
  const { input, guildId, channelId, token, locale, guildLocale } = interaction;
  const clicked = as === "update" && input.kind === "click" ? input : null;
  const hidden = clicked ? clicked.onPrivateMessage : as === "private";
  return {
    guildId,
    locale: hidden ? locale : (guildLocale ?? locale),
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
  board: Board,
): Promise<Reply> {
  const drawing = await draw(ctx.tx, subject, board);
  if (!drawing) throw new Error(`There is no ${subject.kind} ${subject.id} to show`);
  return { as, message: drawing.message, showing: { subject, revision: drawing.revision, board } };
}

/** Answers with the subject's board, and makes that message its current one. */
export async function showBoard(ctx: Context, subject: Subject, as: Reply["as"]): Promise<Reply> {
  const board = boardOf(ctx, as);
  await moveBoard(ctx.tx, subject, board);
  return replyOn(ctx, subject, as, board);
}

/** Brings the clicked message up to date, and changes nothing. */
export function redraw(ctx: Context, subject: Subject): Promise<Reply> {
  return replyOn(ctx, subject, "update", boardOf(ctx, "update"));
}

export function postMatch(
  ctx: Context,
  match: MatchRecord,
  hidden = match.private,
): Promise<Reply> {
  return showBoard(ctx, { kind: "match", id: match.id }, hidden ? "private" : "public");
}

/** The board without its buttons, in the member's own language. */
export async function boardCopy({ tx, t, interaction }: Context, match: MatchRecord) {
  return boardEmbed(t, await viewMatch(tx, match, interaction.guildId));
}
