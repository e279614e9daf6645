import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import type { Message } from "../../discord/reply.ts";
import type { Venue } from "../../discord/waits/waiting.ts";
import { fromNow } from "../../i18n/markup.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { homeOf, pingableIn } from "../servers/server.ts";
import { texts } from "./texts/index.ts";

/** Mentions these players, and pings them where the server allows. */
export async function mentioning(
  tx: Transaction,
  guildId: string | null,
  players: readonly (string | null | undefined)[],
) {
  const sessions = await Promise.all(players.map((player) => sessionOf(tx, player ?? null)));
  const userIds = sessions.flatMap((session) => session?.userId ?? []);
  return {
    mentions: userIds.map(userMention).join(" "),
    pings: await pingableIn(tx, guildId, userIds),
  };
}

export async function callToThrow(
  tx: Transaction,
  venue: Venue,
  players: readonly (string | null | undefined)[],
  deadline: number,
): Promise<Message> {
  const t = await serverCatalogue(tx, venue.guildId, venue.locale);
  const { mentions, pings } = await mentioning(tx, homeOf(venue), players);
  return { content: `⏳ ${texts(t).duel.call(mentions, fromNow(deadline))}`, pings };
}
