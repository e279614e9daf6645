/** Keeps an empty line from being trimmed. */
export const BLANK = "\u200b";

const LINE_BREAKS = /[\p{Cc}\u2028\u2029]+/gu;
const DIRECTION_OVERRIDES = /\p{Bidi_Control}/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** More than discord.js escapes: also mentions, timestamps, links, quotes, small print and lists. */
const MARKUP = /[\\*_~`|<>[\]()#@:/]|^[-+]|(?<=^\d+)\./g;

/** A user's words, made safe to put in a line of markdown. */
export function asText(words: string): string {
  const line = words.replace(LINE_BREAKS, " ").replace(DIRECTION_OVERRIDES, "").trim();
  const escaped = line.replace(MARKUP, "\\$&") || BLANK;
  // Isolated, or the figures beside a right-to-left name would swap places.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

const graphemes = new Intl.Segmenter("en");
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\uff01-\uff60]/u;

/** Cuts words to about `columns` Latin letters wide. */
export function clip(words: string, columns: number): string {
  if (words.length <= columns && !WIDE.test(words)) return words;
  if (/^[ -~]*$/.test(words)) return `${words.slice(0, columns - 1)}…`;
  let kept = "";
  let width = 0;
  for (const { segment } of graphemes.segment(words)) {
    width += WIDE.test(segment) ? 2 : 1;
    // Stacked accents take no room on screen, but do count towards Discord's limits.
    if (width > columns || kept.length + segment.length > 2 * columns) return `${kept}…`;
    if (width < columns) kept += segment;
  }
  return words;
}
