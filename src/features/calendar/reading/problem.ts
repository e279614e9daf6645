/** What makes a text mean more than one time. */
export type Doubt =
  | "date-order"
  | "which-week"
  | "which-night"
  | "half-of-day"
  | "delay-or-hour"
  | "midnight"
  | "summer-time"
  | "repeated";

/** Why a text names no one time. */
export type Problem =
  | { readonly why: "unread"; readonly words: string }
  | { readonly why: "unknown-zone"; readonly words: string }
  | { readonly why: "no-hour" | "no-day" | "no-such-time" | "wrong-weekday" | "past" | "too-far" }
  /** `times` are those of its meanings that could be scheduled. */
  | { readonly why: Doubt | "skipped"; readonly times: readonly number[] };

export const isProblem = (value: object): value is Problem => "why" in value;

/** The first match, and the text without it. */
export function cut(text: string, pattern: RegExp): [RegExpExecArray | null, string] {
  return [pattern.exec(text), text.replace(pattern, " ").replace(/ +/g, " ").trim()];
}
