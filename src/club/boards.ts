import type { Subject } from "./notice.ts";
import type { Board, Shown } from "./records/board.ts";
import { matches } from "./records/match.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

const TABLES: Record<Subject["kind"], Table<Shown>> = { match: matches };

export function findShown(tx: Transaction, { kind, id }: Subject): Promise<Shown | undefined> {
  return tx.get(TABLES[kind], id);
}

/** Makes `board` the message that follows the subject from now on. */
export async function moveBoard(
  tx: Transaction,
  subject: Subject,
  board: Board | null,
): Promise<void> {
  const shown = await findShown(tx, subject);
  if (shown) tx.put(TABLES[subject.kind], subject.id, { ...shown, board });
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
