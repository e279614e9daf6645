import { userMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { TournamentNotice } from "../../discord/messages/notice.ts";
import type { Message } from "../../discord/reply.ts";
import { type Bracket, championOf, contenders } from "../../game/bracket/bracket.ts";
import { READY_WITHIN } from "../../game/bracket/knockout.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { fromNow } from "../../i18n/markup.ts";
import { contestant } from "../matches/match-view.ts";
import { sessionOf } from "../players/people.ts";
import { serverCatalogue } from "../servers/language.ts";
import { serverOf } from "../servers/server.ts";
import { championLine, readyButton, tournamentTitle } from "./embed.ts";
import { type Tournament, tournaments } from "./tournament.ts";

interface Occasion {
  readonly tx: Transaction;
  readonly t: Catalogue;
  readonly tournament: Tournament;
  readonly bracket: Bracket;
}

/** Mentions go in the content, since those in an embed notify nobody. */
async function call(
  { tx, t, tournament, bracket }: Occasion,
  indexes: readonly number[],
): Promise<Message | null> {
  const lines: string[] = [];
  const pings: string[] = [];
  let deadline = Number.POSITIVE_INFINITY;
  for (const index of indexes) {
    const pairing = bracket.pairings[index];
    if (pairing?.state !== "due") continue;
    const mentions = [];
    for (const seed of contenders(bracket, index)) {
      const session = await sessionOf(tx, tournament.entrants[seed] ?? null);
      mentions.push(session ? userMention(session.userId) : t.board.deletedPlayer);
      if (session && pairing.ready?.seed !== seed) pings.push(session.userId);
    }
    lines.push(t.board.title(mentions[0] ?? "?", mentions[1] ?? "?"));
    deadline = Math.min(deadline, pairing.since + READY_WITHIN);
  }
  if (lines.length === 0 || tournament.ended) return null;
  return {
    content: lines.join("\n"),
    embeds: [
      {
        title: tournamentTitle(t, tournament),
        description: t.tournament.call(fromNow(deadline)),
        color: COLOURS.tense,
      },
    ],
    components: [row(readyButton(t, tournament.id))],
    pings,
  };
}

/** By now the bracket is far up the channel, and Discord may refuse to edit so old a message. */
async function crown({ tx, t, tournament, bracket }: Occasion): Promise<Message | null> {
  const player = tournament.entrants[championOf(bracket) ?? -1];
  if (!player) return null;
  const description = championLine(t, await contestant(tx, player, tournament.guildId));
  return {
    embeds: [{ title: tournamentTitle(t, tournament), description, color: COLOURS.trophy }],
  };
}

/** The new message that a notice calls for, or null if events have overtaken it. */
export async function announcement(
  tx: Transaction,
  notice: TournamentNotice,
): Promise<{ channelId: string; message: Message } | null> {
  const tournament = await tx.get(tournaments, notice.tournament);
  if (!tournament?.bracket) return null;
  const { pings } = await serverOf(tx, tournament.guildId);
  const occasion = {
    tx,
    t: await serverCatalogue(tx, tournament.guildId, tournament.locale),
    tournament,
    bracket: tournament.bracket,
  };
  const message = await (notice.kind === "call"
    ? call(occasion, notice.pairings)
    : crown(occasion));
  return (
    message && {
      channelId: tournament.channelId,
      message: pings ? message : { ...message, pings: [] },
    }
  );
}
