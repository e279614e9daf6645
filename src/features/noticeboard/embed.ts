import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { MOVES } from "../../game/rules/move.ts";
import { openAction } from "../challenges/embed.ts";
import { playUsualAction } from "../matches/buttons.ts";
import { serverCatalogue } from "../servers/language.ts";
import { serverOf } from "../servers/server.ts";
import { nextEvents } from "./events.ts";
import { noticeboardButtons, noticeboardSections } from "./hooks.ts";
import { lookingForAGame } from "./looking.ts";
import { noticeboardChannel } from "./noticeboard.ts";
import { topTen } from "./top-ten.ts";

/** The message, and when time alone makes it untrue. */
export async function noticeboardMessage(tx: Transaction, guildId: string) {
  const [server, channelId] = [await serverOf(tx, guildId), await noticeboardChannel(tx, guildId)];
  const t = await serverCatalogue(tx, guildId, "en");
  const words = t.noticeboard;
  const sections = [topTen, lookingForAGame, nextEvents, ...tx.hooks(noticeboardSections)];
  const parts = await Promise.all(sections.map((section) => section(tx, t, guildId)));

  // Its buttons would only refuse, so it points the way instead.
  const elsewhere = server.channel !== channelId && server.channel;
  const description = paragraphs(...parts.map(({ lines }) => lines), [
    elsewhere && `📍 ${t.servers.channel({ channelId: elsewhere })}`,
  ]);
  const rows = [
    [
      openAction.button(words.findRival, {}, SUCCESS),
      playUsualAction.button(words.playComputer, {}),
    ],
    [
      ...parts.flatMap(({ button }) => button ?? []),
      ...tx.hooks(noticeboardButtons).flatMap((button) => button(t, server) ?? []),
    ],
  ];
  const title = `### ${MOVES.map((move) => t.hands[move]).join("")} ${words.title}`;
  const message: Message = {
    embeds: [{ description: `${title}\n${description}`, color: COLOURS.court }],
    components: elsewhere ? [] : rows.flatMap((each) => (each.length > 0 ? row(...each) : [])),
  };
  return { message, until: Math.min(...parts.map(({ until = Infinity }) => until)) };
}
