import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS } from "../../discord/controls.ts";
import { announcement, job } from "../../discord/messages/jobs.ts";
import { serverCatalogue } from "../servers/language.ts";
import { closingLines, everyoneIn, missedLines, tournamentTitle } from "./embed.ts";
import { texts } from "./texts/index.ts";
import { isCalledOff, type Tournament, tournaments } from "./tournament.ts";

const naming = z.object({ tournament: z.string() });

/** How it ended, or else that its check-in has. */
async function news(tx: Transaction, id: string) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return null;
  const { guildId, channelId, locale, entrants, ended } = tournament;
  const t = await serverCatalogue(tx, guildId, locale);
  const players = await everyoneIn(tx, tournament);
  const lines = ended
    ? closingLines(t, tournament, players)
    : [texts(t).checkInClosed(entrants.length), ...missedLines(t, tournament, players)];
  const embed = {
    description: [tournamentTitle(t, tournament), ...lines].join("\n"),
    color: ended && !isCalledOff(tournament) ? COLOURS.trophy : COLOURS.quiet,
  };
  return { channelId, message: { embeds: [embed] } };
}

/** By now the bracket is far up the channel, and Discord may refuse to edit so old a message. */
export const championPost = announcement("champion", naming, (tx, data) =>
  news(tx, data.tournament),
);

export const calledOffPost = announcement("tournament-off", naming, (tx, data) =>
  news(tx, data.tournament),
);

export const withdrawnCall = job(
  "withdrawn-call",
  naming.extend({ channelId: z.string(), messageId: z.string() }),
  async ({ tournament, ...call }, { read, api }) => {
    const post = await read((tx) => news(tx, tournament));
    const handle = { ...call, token: null, tokenAt: 0, reachable: true };
    return post ? { delivery: await api.edit(handle, post.message) } : {};
  },
);

export function withdrawCalls(tx: Transaction, { id, calls }: Tournament): void {
  for (const call of calls) withdrawnCall.owe(tx, call.channelId, { tournament: id, ...call });
}
