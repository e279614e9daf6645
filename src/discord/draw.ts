import { leaveSignpost, moveBoard, sameMessage } from "../club/boards.ts";
import { contestant, viewMatch } from "../club/match-view.ts";
import type { Subject } from "../club/notice.ts";
import { homeOf } from "../club/people.ts";
import type { Board } from "../club/records/board.ts";
import { challenges } from "../club/records/challenge.ts";
import { type MatchRecord, matches } from "../club/records/match.ts";
import { serverOf } from "../club/records/server.ts";
import { tournaments } from "../club/records/tournament.ts";
import type { Transaction } from "../club/transaction.ts";
import type { Catalogue } from "../i18n/catalogue.ts";
import { catalogueFor } from "../i18n/languages.ts";
import { withChart } from "./chart/chart.ts";
import { boardEmbed, boardMessage, namesOf } from "./embeds/board.ts";
import { bracketMessage } from "./embeds/bracket.ts";
import { challengeMessage } from "./embeds/challenge.ts";
import type { Context, Message, Reply } from "./reply.ts";

export interface Drawing {
  readonly revision: number;
  readonly message: Message;
  /** The same with a picture, which takes too long for an answer to wait. */
  readonly illustrated?: () => Promise<Message>;
}

async function drawMatch(tx: Transaction, t: Catalogue, id: string, board: Board) {
  const match = await tx.get(matches, id);
  if (!match) return undefined;
  const view = await viewMatch(tx, match, board.guildId);
  const message = boardMessage(t, view);
  const { story } = view;
  if (story) {
    const caption = `📈 ${t.story.chart(namesOf(t, view)[0])}`;
    return {
      revision: match.revision,
      message,
      illustrated: () => withChart(message, story, caption),
    };
  }
  const current = match.duel && !match.result ? match.board : null;
  const content = current && !sameMessage(current, board) ? t.duel.moved(current.channelId) : "";
  return { revision: match.revision, message: { content, ...message } };
}

async function drawChallenge(tx: Transaction, t: Catalogue, id: string, board: Board) {
  const challenge = await tx.get(challenges, id);
  if (!challenge) return undefined;
  const challenger = await contestant(tx, challenge.challenger, board.guildId);
  return { revision: challenge.revision, message: challengeMessage(t, challenge, challenger) };
}

async function drawTournament(tx: Transaction, t: Catalogue, id: string, board: Board) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return undefined;
  const players = await Promise.all(
    tournament.entrants.map((player) => contestant(tx, player, board.guildId)),
  );
  return { revision: tournament.revision, message: bracketMessage(t, tournament, players) };
}

const ARTISTS = { match: drawMatch, challenge: drawChallenge, tournament: drawTournament };

/** The subject as it stands, for one board. Undefined if its record is gone. */
export function draw(
  tx: Transaction,
  { kind, id }: Subject,
  board: Board,
): Promise<Drawing | undefined> {
  return ARTISTS[kind](tx, catalogueFor(board.locale), id, board);
}

/** A public message is in the server's language: its setting, else its Discord locale. */
async function publicLocale({ tx, interaction }: Context): Promise<string> {
  const { language } = await serverOf(tx, homeOf(interaction));
  return language ?? interaction.guildLocale ?? interaction.locale;
}

export async function publicCatalogue(ctx: Context): Promise<Catalogue> {
  return catalogueFor(await publicLocale(ctx));
}

async function boardOf(ctx: Context, as: Reply["as"]): Promise<Board> {
  const { tx, interaction } = ctx;
  const { input, guildId, channelId, token, locale } = interaction;
  const clicked = as === "update" && input.kind === "click" ? input : null;
  const hidden = clicked ? clicked.onPrivateMessage : as === "private";
  return {
    guildId,
    locale: hidden ? locale : await publicLocale(ctx),
    channelId,
    messageId: clicked?.messageId ?? null,
    token,
    tokenAt: tx.now,
    private: hidden,
    reachable: interaction.reachable && !hidden,
  };
}

async function replyOn(
  ctx: Context,
  subject: Subject,
  as: Reply["as"],
  board: Board,
): Promise<Reply> {
  const drawing = await draw(ctx.tx, subject, board);
  if (!drawing) throw new Error(`There is no ${subject.kind} ${subject.id} to show`);
  // Without its picture a board counts as behind, so the ordinary repair brings the picture.
  const revision = drawing.illustrated ? drawing.revision - 1 : drawing.revision;
  return { as, message: drawing.message, showing: { subject, revision, board } };
}

/** Answers with the subject's board, and makes that message its current one. */
export async function showBoard(ctx: Context, subject: Subject, as: Reply["as"]): Promise<Reply> {
  const board = await boardOf(ctx, as);
  const match = subject.kind === "match" ? await ctx.tx.get(matches, subject.id) : undefined;
  if (match) leaveSignpost(ctx.tx, match, board);
  await moveBoard(ctx.tx, subject, board);
  return replyOn(ctx, subject, as, board);
}

/** Brings the clicked message up to date, and changes nothing. */
export async function redraw(ctx: Context, subject: Subject): Promise<Reply> {
  return replyOn(ctx, subject, "update", await boardOf(ctx, "update"));
}

export function postMatch(
  ctx: Context,
  match: MatchRecord,
  hidden = match.private,
): Promise<Reply> {
  return showBoard(ctx, { kind: "match", id: match.id }, hidden ? "private" : "public");
}

/** The board without its buttons, in the member's own language. */
export async function boardCopy({ tx, t, interaction }: Context, match: MatchRecord) {
  return boardEmbed(t, await viewMatch(tx, match, interaction.guildId));
}
