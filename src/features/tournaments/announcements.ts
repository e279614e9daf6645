import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS } from "../../discord/controls.ts";
import { announce, announcement, job, type Post } from "../../discord/messages/jobs.ts";
import { refAt } from "../../discord/messages/message-ref.ts";
import type { Message } from "../../discord/reply.ts";
import { DAY } from "../../runtime/clock.ts";
import { mentioning } from "../matches/calls.ts";
import { serverCatalogue } from "../servers/language.ts";
import { placeOf, titlesBy, whyClosed } from "./embed.ts";
import { findTournament, styleOf, tableOf } from "./style.ts";
import { isCalledOff, lobbyStep, type Tournament } from "./tournament.ts";

/** As many mentions as one message of 2,000 characters holds. */
export const MOST_PINGED = 80;

const naming = z.object({ tournament: z.string() });

type Naming = z.infer<typeof naming>;

/** Those who are waiting for a lobby to start, from the entrant at `from`. A day late, nobody is. */
async function mentionWaiting(tx: Transaction, lobby: Tournament, from = 0) {
  const { guildId, begun, entrants } = lobby;
  const awaited = !begun && tx.now < lobbyStep(lobby) + DAY;
  const waiting = awaited ? entrants.slice(from, from + MOST_PINGED) : [];
  const { mentions: content, pings } = await mentioning(tx, guildId, waiting);
  return { content, pings };
}

async function newsEmbed(tx: Transaction, tournament: Tournament) {
  const t = await serverCatalogue(tx, tournament.guildId, tournament.locale);
  const style = styleOf(tx, tournament);
  const title = titlesBy(style.label).tournamentTitle(t, tournament);
  return {
    description: [title, ...(await style.endingLines(tx, t, tournament))].join("\n"),
    color: isCalledOff(tournament) ? COLOURS.quiet : COLOURS.trophy,
  };
}

async function news(tx: Transaction, { tournament: id }: Naming): Promise<Post | null> {
  const tournament = await findTournament(tx, id);
  if (!tournament?.ended) return null;
  const embeds = [await newsEmbed(tx, tournament)];
  return {
    channelId: tournament.channelId,
    message: { ...(await mentionWaiting(tx, tournament)), embeds },
    insistent: tx.now < tournament.ended.at + DAY,
  };
}

async function noteNews(
  tx: Transaction,
  { tournament: id }: Naming,
  { messageId: newsId }: Posted,
): Promise<void> {
  const tournament = await findTournament(tx, id);
  if (tournament?.ended?.next) tx.put(tableOf(tx, tournament), id, { ...tournament, newsId });
}

/** Where a post is, so that it can be corrected. */
interface Posted {
  readonly channelId: string;
  readonly messageId: string | null;
}

/** An announcement whose message is noted once Discord has it. */
export function notedPost<Data extends object>(
  kind: string,
  schema: z.ZodType<Data>,
  compose: (tx: Transaction, data: Data) => Promise<Post | null>,
  note: (tx: Transaction, data: Data, posted: Posted) => Promise<void>,
) {
  return job(kind, schema, async (data, ctx) => {
    const post = await ctx.read((tx) => compose(tx, data));
    const { delivery } = await announce(post, ctx);
    if (!post || delivery?.outcome !== "sent") return { delivery };
    const posted = { channelId: post.channelId, messageId: delivery.messageId };
    return { delivery, settle: (tx) => note(tx, data, posted) };
  });
}

/** A job that leaves a tournament's post with these embeds, and nothing else. */
export function correction<Data extends object>(
  kind: string,
  schema: z.ZodType<Data>,
  compose: (
    tx: Transaction,
    data: Data,
  ) => Promise<{ of: Tournament; posted: Partial<Posted>; embeds: Message["embeds"] } | null>,
) {
  return job(kind, schema, async (data, { read, api }) => {
    const edit = await read((tx) => compose(tx, data));
    if (!edit) return {};
    const handle = { ...refAt(placeOf(edit.of), true), ...edit.posted };
    return { delivery: await api.edit(handle, { content: null, embeds: edit.embeds }) };
  });
}

/** How it ended. By now its message is far up the channel, and Discord may refuse to edit one so old. */
const newsPost = (kind: string) => notedPost(kind, naming, news, noteNews);

export const championPost = newsPost("champion");
export const calledOffPost = newsPost("tournament-off");

/** For the entrants whom the news had no room to mention. Without a ping it would be only noise. */
export const furtherPings = announcement(
  "tournament-off-pings",
  naming.extend({ from: z.int() }),
  async (tx, { tournament: id, from }) => {
    const tournament = await findTournament(tx, id);
    const why = tournament?.ended?.why;
    if (!tournament || !why || why === "won" || why === "unplayed") return null;
    const { content, pings } = await mentionWaiting(tx, tournament, from);
    if (pings.length === 0) return null;
    const t = await serverCatalogue(tx, tournament.guildId, tournament.locale);
    const title = titlesBy(styleOf(tx, tournament).label).tournamentTitle(t, tournament);
    const embeds = [{ description: `${title}\n${whyClosed(t, why)}`, color: COLOURS.quiet }];
    return { channelId: tournament.channelId, message: { content, pings, embeds } };
  },
);

export function oweCalledOff(tx: Transaction, { id, channelId, begun, entrants }: Tournament) {
  calledOffPost.owe(tx, channelId, { tournament: id });
  for (let from = MOST_PINGED; !begun && from < entrants.length; from += MOST_PINGED)
    furtherPings.owe(tx, channelId, { tournament: id, from });
}

/** Brings the news up to date with its series. */
export const newsCorrection = correction("tournament-news-edit", naming, async (tx, data) => {
  const of = await findTournament(tx, data.tournament);
  if (!of?.newsId) return null;
  return { of, posted: { messageId: of.newsId }, embeds: [await newsEmbed(tx, of)] };
});
