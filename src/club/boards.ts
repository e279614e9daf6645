import type { Subject } from "./notice.ts";
import type { Board, Shown } from "./records/board.ts";
import { type Challenge, challenges } from "./records/challenge.ts";
import { type MatchRecord, matches } from "./records/match.ts";
import { type Tournament, tournaments } from "./records/tournament.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

interface Records {
  match: MatchRecord;
  challenge: Challenge;
  tournament: Tournament;
}

const TABLES: { [K in Subject["kind"]]: Table<Records[K]> } = {
  match: matches,
  challenge: challenges,
  tournament: tournaments,
};

const tableOf = ({ kind }: Subject): Table<Shown> => TABLES[kind];

export function findShown(tx: Transaction, subject: Subject): Promise<Shown | undefined> {
  return tx.get(tableOf(subject), subject.id);
}

/** Saves a change that shows, and asks for the record's board to be redrawn. */
export function revise<K extends Subject["kind"]>(
  tx: Transaction,
  kind: K,
  changed: Records[K],
): Records[K] {
  const record = { ...changed, revision: changed.revision + 1 };
  tx.put(TABLES[kind], record.id, record);
  tx.announce({ kind: "redraw", subject: { kind, id: record.id } });
  return record;
}

/** Makes `board` the message that follows the subject from now on. */
export async function moveBoard(
  tx: Transaction,
  subject: Subject,
  board: Board | null,
): Promise<void> {
  const shown = await findShown(tx, subject);
  if (shown) tx.put(tableOf(subject), subject.id, { ...shown, board });
}

export function sameMessage(a: Board, b: Board): boolean {
  return a.token === b.token || (a.messageId !== null && a.messageId === b.messageId);
}

/** Records what Discord said of a board, unless another has taken its place meanwhile. */
export async function amendBoard(
  tx: Transaction,
  subject: Subject,
  known: Board,
  amended: Board | null,
): Promise<void> {
  const shown = await findShown(tx, subject);
  if (shown?.board?.token === known.token) await moveBoard(tx, subject, amended);
}

/** The rival may be watching the copy that a live duel leaves, so that copy must say where it went. */
export function leaveSignpost(tx: Transaction, match: MatchRecord, next: Board): void {
  const { id, board, duel, result } = match;
  if (!duel || result || !board || sameMessage(board, next)) return;
  revise(tx, "match", match);
  tx.announce({ kind: "redraw", subject: { kind: "match", id }, board });
}
