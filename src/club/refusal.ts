/** Each reason for saying no, with the facts needed to explain it. */
export interface Reasons {
  "no-match": object;
  "never-played": object;
  "not-your-match": object;
  "match-gone": object;
  "match-over": object;
  "unknown-button": object;
  "unknown-command": object;
}

export type Reason = keyof Reasons;

/** An expected "no". A decision that returns one writes nothing. */
export type Refusal<R extends Reason = Reason> = {
  [K in R]: { readonly refused: K } & Reasons[K];
}[R];

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
