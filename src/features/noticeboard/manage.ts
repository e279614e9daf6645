import { channelMention, messageLink, Routes } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { deletion } from "../../discord/messages/jobs.ts";
import type { Context } from "../../discord/reply.ts";
import { newId } from "../../runtime/ids.ts";
import type { Setting } from "../servers/settings.ts";
import { IN_DOUBT, isStuck, noticeboardChannel, noticeboards, places } from "./noticeboard.ts";
import { handleOf, oweRefresh } from "./refresh.ts";

/** Null if there is none. Discord is asked, since the bot hears of no deletion before its next edit. */
export async function noticeboardState({ tx, lookUp }: Context, guildId: string) {
  const channelId = await noticeboardChannel(tx, guildId);
  const board = channelId && (await tx.get(noticeboards, guildId));
  if (!channelId || !board) return null;
  const { messageId } = board;
  const found = messageId && (await lookUp(Routes.channelMessage(channelId, messageId)));
  if (found === "gone") return null;
  // Without Read Message History, only an edit can find out.
  if (found === "hidden" && board.failures === 0) await retry(tx, guildId);
  const link = messageId ? messageLink(channelId, messageId, guildId) : channelMention(channelId);
  return { channelId, messageId, link, stuck: isStuck(board) };
}

/** In a new message in this channel, whatever the server had. */
export async function postNoticeboard(
  tx: Transaction,
  guildId: string,
  channelId: string,
): Promise<void> {
  await tx.get(noticeboards, guildId);
  await places.amend(tx, guildId, { channelId });
  const unposted = { guildId, id: newId(), messageId: null, refreshedAt: null, goodUntil: 0 };
  oweRefresh(tx, { ...unposted, ...IN_DOUBT }, channelId);
}

/** Puts one up in this channel, unless the server has one. One that is stuck is tried again, or moved here. */
export async function putUpNoticeboard(ctx: Context, guildId: string): Promise<void> {
  const { tx, interaction } = ctx;
  const state = await noticeboardState(ctx, guildId);
  if (!state) return postNoticeboard(tx, guildId, interaction.channelId);
  const { channelId, messageId, stuck } = state;
  if (!stuck) return;
  if (channelId === interaction.channelId) return retry(tx, guildId);
  if (messageId) deletion.owe(tx, channelId, handleOf(channelId, messageId));
  await postNoticeboard(tx, guildId, interaction.channelId);
}

/** Has it edited soon, whatever it is thought to show, and however often that has failed. */
export async function retry(tx: Transaction, guildId: string): Promise<void> {
  const board = await tx.getIfSound(noticeboards, guildId);
  if (board) tx.put(noticeboards, guildId, { ...board, ...IN_DOUBT });
}

export const noticeboardSetting: Setting = {
  async lines(ctx, guildId) {
    const [words, state] = [ctx.t.noticeboard.setting, await noticeboardState(ctx, guildId)];
    if (!state) return [`📌 ${words.off}`];
    return [
      state.stuck
        ? `⚠️ ${words.stuck({ channelId: state.channelId })}`
        : `📌 ${words.on({ link: state.link })}`,
    ];
  },
};
