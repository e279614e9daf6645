import type { Board } from "./records/board.ts";

/** A record that is shown on a message, which is edited as the record changes. */
export interface Subject {
  readonly kind: "match" | "challenge";
  readonly id: string;
}

/** Something to tell Discord once a decision is committed. */
export type Notice = {
  readonly kind: "redraw";
  readonly subject: Subject;
  /** The subject's current board, unless another is named. */
  readonly board?: Board;
};
