import type { Transaction } from "../../db/transaction.ts";
import { rivalOf, type Side } from "../../game/rules/move.ts";
import type { Subject } from "../reply.ts";
import type { Boards, MessageRef, Shown } from "./message-ref.ts";

const tableOf = ({ screen }: Subject) => screen.table;

export function findShown(tx: Transaction, subject: Subject): Promise<Shown | undefined> {
  return tx.get(tableOf(subject), subject.id);
}

export function sameMessage(a: MessageRef, b: MessageRef): boolean {
  return a.token === b.token || (a.messageId !== null && a.messageId === b.messageId);
}

/** Whether another message has taken this one's place. One with no id yet may be the current one. */
export function isSuperseded({ board: current }: Boards, board: MessageRef): boolean {
  return current !== null && board.messageId !== null && !sameMessage(current, board);
}

export function boardsOf({ board, otherBoard }: Boards): MessageRef[] {
  return [board, otherBoard?.board].filter((each) => each !== null && each !== undefined);
}

/**
 * Makes `next` the subject's current board, and returns the boards as they were. `side` is the
 * duellist who is using it: their rival's copy is kept up to date too, or posting the board out of
 * the rival's sight would win on time.
 */
export async function moveBoard(
  tx: Transaction,
  subject: Subject,
  next: MessageRef,
  side: Side | null,
): Promise<Boards> {
  const shown = await findShown(tx, subject);
  if (!shown) return { board: null };
  const { board: current, otherBoard } = shown;
  // A replayed interaction does not learn again which message it made.
  const board = current?.token === next.token ? current : next;

  if (side === null) {
    tx.put(tableOf(subject), subject.id, { ...shown, board });
  } else {
    const rivals = otherBoard && otherBoard.side !== side ? otherBoard.board : current;
    const kept =
      rivals && !sameMessage(rivals, board) ? { side: rivalOf(side), board: rivals } : null;
    tx.put(tableOf(subject), subject.id, { ...shown, board, otherBoard: kept });
  }
  return { board: current, otherBoard };
}

/** Undoes a move to a board that Discord never took, unless another has taken its place meanwhile. */
export async function restoreBoards(
  tx: Transaction,
  subject: Subject,
  failed: MessageRef,
  before: Boards,
): Promise<void> {
  const shown = await findShown(tx, subject);
  if (shown?.board?.token === failed.token)
    tx.put(tableOf(subject), subject.id, { ...shown, ...before });
}

/** Records what Discord said of a board: its message's id, or with null that it is gone. */
export async function amendBoard(
  tx: Transaction,
  subject: Subject,
  known: MessageRef,
  amended: MessageRef | null,
): Promise<void> {
  const shown = await findShown(tx, subject);
  if (shown?.board?.token === known.token) {
    tx.put(tableOf(subject), subject.id, { ...shown, board: amended });
  } else if (shown?.otherBoard?.board.token === known.token) {
    const otherBoard = amended && { ...shown.otherBoard, board: amended };
    tx.put(tableOf(subject), subject.id, { ...shown, otherBoard });
  }
}
