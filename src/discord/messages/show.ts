import type { Side } from "../../game/rules/move.ts";
import type { Context, Reply, Subject } from "../reply.ts";
import { findShown, moveBoard } from "./copies.ts";
import type { Boards, MessageRef } from "./message-ref.ts";

function refTo({ tx, interaction }: Context, as: Reply["as"]): MessageRef {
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
  { tx }: Context,
  subject: Subject,
  as: Reply["as"],
  board: MessageRef,
  before?: Boards,
): Promise<Reply> {
  const record = await findShown(tx, subject);
  if (!record) throw new Error(`There is no ${subject.screen.table.name} ${subject.id} to show`);
  const { message, illustrated } = await subject.screen.render(tx, record, board);
  const [twinned, unfinished] = [Boolean(record.otherBoard), Boolean(illustrated)];
  const showing = { subject, revision: record.revision, board, before, twinned, unfinished };
  return { as, message, showing };
}

/** Answers with the subject, and makes that message its current one. */
export async function show(
  ctx: Context,
  subject: Subject,
  as: Reply["as"],
  duellist: Side | null = null,
): Promise<Reply> {
  const board = refTo(ctx, as);
  return replyOn(ctx, subject, as, board, await moveBoard(ctx.tx, subject, board, duellist));
}

/** Brings the clicked message up to date, and changes nothing. */
export function redraw(ctx: Context, subject: Subject): Promise<Reply> {
  return replyOn(ctx, subject, "update", refTo(ctx, "update"));
}
