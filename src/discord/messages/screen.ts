import type { Transaction } from "../../db/transaction.ts";
import { challenges } from "../../features/challenges/challenge.ts";
import { challengeMessage } from "../../features/challenges/embed.ts";
import { withChart } from "../../features/matches/chart/chart.ts";
import { boardMessage, namesOf } from "../../features/matches/embeds/board.ts";
import { matches } from "../../features/matches/match.ts";
import { contestant, viewMatch } from "../../features/matches/match-view.ts";
import { serverCatalogue } from "../../features/servers/language.ts";
import { bracketMessage } from "../../features/tournaments/embed.ts";
import { tournaments } from "../../features/tournaments/tournament.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Message } from "../reply.ts";
import { isSuperseded } from "./copies.ts";
import type { MessageRef } from "./message-ref.ts";
import type { Subject } from "./notice.ts";

export interface Drawing {
  readonly revision: number;
  readonly message: Message;
  /** The same with a picture, which takes too long for an answer to wait. */
  readonly illustrated?: () => Promise<Message>;
}

async function drawMatch(tx: Transaction, t: Catalogue, id: string, board: MessageRef) {
  const match = await tx.get(matches, id);
  if (!match) return undefined;
  const view = await viewMatch(tx, match, board.guildId);
  const message = boardMessage(t, view);
  const { story } = view;
  const illustrated = story
    ? () => withChart(message, story, `📈 ${t.story.chart(namesOf(t, view)[0])}`)
    : undefined;
  return { revision: match.revision, message, illustrated };
}

async function drawChallenge(tx: Transaction, t: Catalogue, id: string, board: MessageRef) {
  const challenge = await tx.get(challenges, id);
  if (!challenge) return undefined;
  const challenger = await contestant(tx, challenge.challenger, board.guildId);
  return { revision: challenge.revision, message: challengeMessage(t, challenge, challenger) };
}

async function drawTournament(tx: Transaction, t: Catalogue, id: string, board: MessageRef) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return undefined;
  const players = await Promise.all(
    tournament.entrants.map((player) => contestant(tx, player, board.guildId)),
  );
  const content = isSuperseded(tournament, board) ? t.tournament.superseded : undefined;
  const message = { ...bracketMessage(t, tournament, players), content };
  return { revision: tournament.revision, message };
}

const ARTISTS = { match: drawMatch, challenge: drawChallenge, tournament: drawTournament };

/** The subject as it stands, for one board. Undefined if its record is gone. */
export async function draw(
  tx: Transaction,
  { kind, id }: Subject,
  board: MessageRef,
): Promise<Drawing | undefined> {
  const t = await serverCatalogue(tx, board.private ? null : board.guildId, board.locale);
  return ARTISTS[kind](tx, t, id, board);
}
