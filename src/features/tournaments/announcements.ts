import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS } from "../../discord/controls.ts";
import { announcement, type Post } from "../../discord/messages/jobs.ts";
import { DAY } from "../../runtime/clock.ts";
import { serverCatalogue } from "../servers/language.ts";
import { closingLines, everyoneIn, tournamentTitle } from "./embed.ts";
import { isCalledOff, tournaments } from "./tournament.ts";

const naming = z.object({ tournament: z.string() });

/** How it ended. By now the bracket is far up the channel, and Discord may refuse to edit so old a message. */
async function news(tx: Transaction, data: z.infer<typeof naming>): Promise<Post | null> {
  const cup = await tx.get(tournaments, data.tournament);
  if (!cup?.ended) return null;
  const t = await serverCatalogue(tx, cup.guildId, cup.locale);
  const embed = {
    description: [tournamentTitle(t, cup), ...closingLines(t, cup, await everyoneIn(tx, cup))].join(
      "\n",
    ),
    color: isCalledOff(cup) ? COLOURS.quiet : COLOURS.trophy,
  };
  return {
    channelId: cup.channelId,
    message: { embeds: [embed] },
    insistent: tx.now < cup.ended.at + DAY,
  };
}

export const championPost = announcement("champion", naming, news);
export const calledOffPost = announcement("tournament-off", naming, news);
