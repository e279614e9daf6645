import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS } from "../../discord/controls.ts";
import { announcement, type Post } from "../../discord/messages/jobs.ts";
import { DAY } from "../../runtime/clock.ts";
import { serverCatalogue } from "../servers/language.ts";
import { titlesBy } from "./embed.ts";
import { findTournament, styleOf } from "./style.ts";
import { isCalledOff } from "./tournament.ts";

const naming = z.object({ tournament: z.string() });

/** How it ended. By now its message is far up the channel, and Discord may refuse to edit one so old. */
async function news(tx: Transaction, data: z.infer<typeof naming>): Promise<Post | null> {
  const tournament = await findTournament(tx, data.tournament);
  if (!tournament?.ended) return null;
  const t = await serverCatalogue(tx, tournament.guildId, tournament.locale);
  const style = styleOf(tx, tournament);
  const title = titlesBy(style.label).tournamentTitle(t, tournament);
  const embed = {
    description: [title, ...(await style.endingLines(tx, t, tournament))].join("\n"),
    color: isCalledOff(tournament) ? COLOURS.quiet : COLOURS.trophy,
  };
  return {
    channelId: tournament.channelId,
    message: { embeds: [embed] },
    insistent: tx.now < tournament.ended.at + DAY,
  };
}

export const championPost = announcement("champion", naming, news);
export const calledOffPost = announcement("tournament-off", naming, news);
