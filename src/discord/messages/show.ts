import { messageLink } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";
import type { Context, Message, Reply, Screen, Subject } from "../reply.ts";
import {
  addBeside,
  adopt,
  adoptInChannel,
  copyFor,
  inPublic,
  renew,
  sameMessage,
  without,
} from "./copies.ts";
import { followUp, oweRedraw, redrawKey, revise } from "./jobs.ts";
import { type Copies, liveToken, type MessageRef, type Shown } from "./message-ref.ts";

export const findShown = (tx: Transaction, { screen, id }: Subject) => tx.get(screen.table, id);

export const linkTo = ({ guildId, channelId, messageId }: MessageRef) =>
  messageLink(channelId, messageId ?? "", guildId ?? "@me");

function refTo({ tx, interaction }: Context, as: Reply["as"]): MessageRef {
  const { input, guildId, channelId, thread, token, locale, publicLocale } = interaction;
  const clicked = as === "update" && input.kind === "click" ? input : null;
  const hidden = clicked ? clicked.onPrivateMessage : as === "private";
  return {
    guildId,
    locale: hidden ? locale : publicLocale,
    channelId,
    thread,
    messageId: clicked?.messageId ?? null,
    origin: clicked ? clicked.origin : interaction.interactionId,
    token,
    tokenAt: tx.now,
    private: hidden,
    reachable: interaction.reachable && !hidden,
    side: null,
  };
}

/** Whether the click came from a message that is being kept up to date, or from the only one there is. */
export function isCurrent(ctx: Context, shown: Shown): boolean {
  const on = refTo(ctx, "update");
  return shown.copies.length === 0 || shown.copies.some((copy) => sameMessage(copy, on));
}

export const mayShow = (screen: Screen, record: Shown, on: MessageRef) =>
  on.private || !screen.isPrivate?.(record);

/** The one line that a replaced copy is left with. It links to the current one if its readers may go there. */
export async function retiredMessage(
  tx: Transaction,
  screen: Screen,
  record: Shown,
  on: MessageRef,
): Promise<Message> {
  const t = await screen.language(tx, on);
  const current = copyFor(inPublic(record), on.side);
  const near =
    current &&
    (on.guildId === null ? current.channelId === on.channelId : current.guildId === on.guildId);
  if (!near || current.messageId === null)
    return { content: t.replaced({ subcommand: screen.commandFor?.(record) ?? screen.command }) };
  return { content: t.moved({ link: linkTo(current) }) };
}

export interface ShowOptions {
  /** The duellist who is using the message. */
  readonly side?: Side | null;
  /** Adds a private copy, and replaces none. */
  readonly beside?: boolean;
  /** A change so small that, if the answer is lost, the next click may be left to show it. */
  readonly ordinary?: boolean;
}

/**
 * Answers with the subject. A new message becomes its current one. A click on a copy that has been
 * replaced retires that copy instead, and the current one is redrawn, unless the bot cannot edit that.
 */
export async function show(
  ctx: Context,
  subject: Subject,
  as: Reply["as"],
  options: ShowOptions = {},
): Promise<Reply> {
  const { tx } = ctx;
  const { screen } = subject;
  const { side = null } = options;
  const found = await findShown(tx, subject);
  if (!found) throw new Error(`There is no ${screen.table.name} ${subject.id} to show`);
  const clicked = refTo(ctx, as);
  const before = found.copies.find((copy) => sameMessage(copy, clicked));
  // Outside a server the locale is the clicker's, and a shared message must not follow each of them.
  const shared = before && clicked.guildId === null && !clicked.private;
  const on = shared ? { ...clicked, locale: before.locale } : clicked;

  const onePublic = screen.leavesNoTrail?.(found);
  const beside = options.beside || (onePublic && on.private);
  const current = copyFor(onePublic ? inPublic(found) : found, side);
  const kept = !beside && current && (current.reachable || liveToken(current, tx.now));
  if (!mayShow(screen, found, on) || (as === "update" && !before && kept)) {
    const [copies, replaced] = [without(found.copies, on), without(found.replaced, on)];
    tx.put(screen.table, found.id, { ...found, copies, replaced });
    const message = await retiredMessage(tx, screen, found, { ...on, side });
    return { as, message, showing: { subject, on, revision: null } };
  }

  const moved = { ...found, ...place(found, on, before, { side, beside }, onePublic) };
  const changed = !before || moved.replaced.length > found.replaced.length;
  const record = changed ? revise(tx, screen.table, moved) : moved;
  tx.put(screen.table, record.id, record);

  const { message, illustrated } = await screen.render(
    tx,
    await screen.language(tx, on),
    record,
    on,
  );
  if (illustrated) oweRedraw(tx, screen.table, record);
  else if (options.ordinary && record.copies.length + record.replaced.length === 1) {
    tx.notices.delete(redrawKey(record.id));
  }
  const showing = {
    subject,
    on,
    revision: record.revision,
    unfinished: Boolean(illustrated),
    before,
  };
  return { as, message, showing };
}

function place(
  shown: Shown,
  on: MessageRef,
  before: MessageRef | undefined,
  options: ShowOptions,
  onePublic = false,
): Copies {
  const { side = null, beside } = options;
  // A replayed command does not learn again which message it made.
  if (before && on.messageId === null) return shown;
  const stays = side === null || (onePublic && before?.side !== rivalOf(side));
  if (before && stays) return renew(shown, before, on);
  if (beside) return addBeside(shown, on);
  return (onePublic ? adoptInChannel : adopt)(shown, on, side);
}

/** Says something after the answer: in private, or with pings for all to see. */
export function sayAfterwards(
  { tx, interaction }: Context,
  content: string,
  pings?: readonly string[],
): void {
  const { token, interactionId } = interaction;
  followUp.owe(tx, interactionId, {
    token,
    tokenAt: tx.now,
    content,
    pings: [...(pings ?? [])],
    private: !pings,
  });
}
