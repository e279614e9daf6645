/** A record that is shown on a message, which is edited as the record changes. */
export interface Subject {
  readonly kind: "match" | "challenge" | "tournament";
  readonly id: string;
}

export interface Redraw {
  readonly kind: "redraw";
  readonly subject: Subject;
}

/** These become new messages. */
export type TournamentNotice =
  | { readonly kind: "call"; readonly tournament: string; readonly pairings: readonly number[] }
  | { readonly kind: "champion"; readonly tournament: string };

/** Something to tell Discord once a decision is committed. */
export type Notice = Redraw | TournamentNotice;
