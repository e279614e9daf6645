import { userMention } from "discord.js";
import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import { announcement } from "../../discord/messages/notice.ts";
import { championOf, contenders } from "../../game/bracket/bracket.ts";
import { READY_WITHIN } from "../../game/bracket/knockout.ts";
import { fromNow } from "../../i18n/markup.ts";
import { versus } from "../matches/embeds/terms.ts";
import { contestant } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import { serverCatalogue } from "../servers/language.ts";
import { serverOf } from "../servers/server.ts";
import { championLine, readyButton, tournamentTitle } from "./embed.ts";
import { texts } from "./texts/index.ts";
import { tournaments } from "./tournament.ts";

/** The tournament as it stands, once it has a bracket, and its server's language. */
async function occasion(tx: Transaction, id: string) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament?.bracket) return null;
  const t = await serverCatalogue(tx, tournament.guildId, tournament.locale);
  return { t, tournament, bracket: tournament.bracket };
}

/** Mentions go in the content, since those in an embed notify nobody. */
export const pairingCall = announcement(
  "pairing-call",
  z.object({ tournament: z.string(), pairings: z.array(z.int()) }),
  async (tx, data) => {
    const found = await occasion(tx, data.tournament);
    if (!found || found.tournament.ended) return null;
    const { t, tournament, bracket } = found;
    const lines: string[] = [];
    const pings: string[] = [];
    let deadline = Number.POSITIVE_INFINITY;
    for (const index of data.pairings) {
      const pairing = bracket.pairings[index];
      if (pairing?.state !== "due") continue;
      const mentions = [];
      for (const seed of contenders(bracket, index)) {
        const session = await sessionOf(tx, tournament.entrants[seed] ?? null);
        mentions.push(session ? userMention(session.userId) : t.game.deletedPlayer);
        if (session && pairing.ready?.seed !== seed) pings.push(session.userId);
      }
      lines.push(versus(t, mentions[0] ?? "?", mentions[1] ?? "?"));
      deadline = Math.min(deadline, pairing.since + READY_WITHIN);
    }
    if (lines.length === 0) return null;
    const description = texts(t).call(fromNow(deadline));
    const message = {
      content: lines.join("\n"),
      embeds: [{ title: tournamentTitle(t, tournament), description, color: COLOURS.tense }],
      components: [row(readyButton(t, tournament.id))],
      pings: (await serverOf(tx, tournament.guildId)).pings ? pings : [],
    };
    return { channelId: tournament.channelId, message };
  },
);

/** By now the bracket is far up the channel, and Discord may refuse to edit so old a message. */
export const championPost = announcement(
  "champion",
  z.object({ tournament: z.string() }),
  async (tx, data) => {
    const found = await occasion(tx, data.tournament);
    const player = found?.tournament.entrants[championOf(found.bracket) ?? -1];
    if (!found || !player) return null;
    const { t, tournament } = found;
    const description = championLine(t, await contestant(tx, player, tournament.guildId));
    const embeds = [{ title: tournamentTitle(t, tournament), description, color: COLOURS.trophy }];
    return { channelId: tournament.channelId, message: { embeds } };
  },
);
