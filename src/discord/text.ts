import { LRUCache } from "lru-cache";

/** Keeps an empty line from being trimmed. */
export const BLANK = "\u200b";

const LINE_BREAKS = /[\p{Cc}\u2028\u2029]+/gu;
const DIRECTION_OVERRIDES = /\p{Bidi_Control}/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** More than discord.js escapes: also mentions, timestamps, links, quotes, small print and lists. */
const MARKUP = /[\\*_~`|<>[\]()#@:/]|^[-+]|(?<=^\d+)\./g;

/** What Discord's pickers insert: a custom emoji, a member, a role or a channel. */
const PICKED = /(<a?:\w{2,32}:\d{17,20}>|<(?:@[!&]?|#)\d{17,20}>)/;

const oneLine = (words: string) =>
  words.replace(LINE_BREAKS, " ").replace(DIRECTION_OVERRIDES, "").trim();

/** Isolated, or the figures beside a right-to-left name would swap places. */
const isolated = (text: string) =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text || BLANK;

const escaped = (words: string) => words.replace(MARKUP, "\\$&");

/** A user's words, made safe for a line of markdown: content, a description or a field's value. */
export const asText = (words: string) => isolated(escaped(oneLine(words)));

/** The same, but what they picked shows as they picked it. A mention notifies only `Message.pings`. */
export function asTextWithPicks(words: string): string {
  const parts = oneLine(words).split(PICKED);
  return isolated(parts.map((part, at) => (at % 2 === 1 ? part : escaped(part))).join(""));
}

/** A user's words, for where Discord shows no markdown: an author line, a label, alt text. */
export function asPlainText(words: string): string {
  const parts = oneLine(words).split(PICKED);
  return isolated(
    parts.map((part, at) => (at % 2 === 1 ? (/:\w+:/.exec(part)?.[0] ?? "…") : part)).join(""),
  );
}

const graphemes = new Intl.Segmenter("en");
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\u30fc\uff01-\uff60]/u;

/** In Latin letters. Stacked accents take no room on screen, but do count towards Discord's limits. */
const widthOfOne = (grapheme: string) => Math.max(WIDE.test(grapheme) ? 2 : 1, grapheme.length / 2);

/** Measured without being taken apart: a full lobby has 64 names, and is drawn on every Join. */
const ASCII = /^[ -~]*$/;

/** Other names are taken apart once, since the segmenter is slow. */
const segmented = new LRUCache<string, readonly string[]>({
  max: 256,
  memoMethod: (words) => Array.from(graphemes.segment(words), ({ segment }) => segment),
});

const lettersOf = (words: string) => segmented.memo(words);

export const widthOf = (words: string) =>
  ASCII.test(words)
    ? words.length
    : lettersOf(words).reduce((width, each) => width + widthOfOne(each), 0);

function take(letters: readonly string[], columns: number): string[] {
  let width = 0;
  return letters.filter((each) => {
    width += widthOfOne(each);
    return width <= columns;
  });
}

/** Cuts words to about `columns` Latin letters wide, of which `tail` are kept from their end. */
export function clip(words: string, columns: number, tail = 0): string {
  if (words.length <= columns / 2 || widthOf(words) <= columns) return words;
  if (ASCII.test(words))
    return `${words.slice(0, columns - 1 - tail)}…${words.slice(words.length - tail)}`;
  const letters = lettersOf(words);
  const end = take(letters.toReversed(), tail).reverse();
  return `${take(letters, columns - 1 - tail).join("")}…${end.join("")}`;
}

type Line = string | false | null | undefined;

function joined(lines: readonly Line[], gap: string): string {
  let text = "";
  for (const line of lines) if (line) text = text ? text + gap + line : line;
  return text;
}

/** Paragraphs of lines. Those that are missing or empty are left out. */
export function paragraphs(...all: readonly (readonly Line[])[]): string {
  return joined(
    all.map((lines) => joined(lines, "\n")),
    "\n\n",
  );
}

/** Rows of cells as code spans of one width, so that whatever follows them lines up too. */
export function columnsOf(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((cells) => widthOf(cells[at] ?? ""))),
  );
  const padded = (cell: string, at: number) => " ".repeat((widths[at] ?? 0) - widthOf(cell)) + cell;
  return rows.map((cells) => `\` ${cells.map(padded).join(" ")} \``);
}
