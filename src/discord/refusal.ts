type PlainReason =
  | "no-match"
  | "never-played"
  | "nothing-to-show"
  | "not-your-match"
  | "match-gone"
  | "match-over"
  | "no-record"
  | "unknown-button"
  | "unknown-command"
  | "challenge-self"
  | "challenge-bot"
  | "challenge-closed"
  | "own-challenge"
  | "not-your-challenge"
  | "not-accepting"
  | "you-blocked"
  | "in-duel"
  | "rival-in-duel"
  | "rival-deleted"
  | "rival-cannot-see"
  | "cannot-post-publicly"
  | "solo-option"
  | "duel-option"
  | "barred"
  | "rival-barred"
  | "needs-server"
  | "not-manager"
  | "no-duel-here"
  | "channel-and-anywhere"
  | "managers-organise"
  | "bot-cannot-post"
  | "tournament-over"
  | "not-organiser"
  | "already-joined"
  | "draw-started"
  | "too-few-players"
  | "not-in-draw"
  | "not-your-turn"
  | "already-ready"
  | "block-self"
  | "against-self";

/** Each reason for saying no, with the facts needed to explain it. Times are timestamps. */
export interface Reasons extends Record<PlainReason, object> {
  paused: { readonly until: number };
  "challenge-pending": { readonly until: number };
  "wrong-channel": { readonly channelId: string };
  "tournament-elsewhere": { readonly channelId: string };
  "draw-full": { readonly most: number };
  "too-many-blocks": { readonly most: number };
  "no-such-season": { readonly current: number };
  "season-ended": { readonly season: number };
}

export type Reason = keyof Reasons;

/** An expected "no". A decision that returns one writes nothing. */
export type Refusal<R extends Reason = Reason> = {
  [K in R]: { readonly refused: K } & Reasons[K];
}[R];

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
