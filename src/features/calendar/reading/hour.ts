import type { Dialect } from "./dialects.ts";
import { cut, type Doubt, type Problem } from "./problem.ts";

/** What a time of day may mean, in seconds on the clock from the start of the day. It may run into the next. */
export interface Hours {
  readonly seconds: readonly number[];
  readonly doubt?: Doubt;
}

const START = "(?<![\\d:./-])";
const HOUR = `${START}(?<hour>\\d\\d?)`;
const MARK = " ?(?<mark>[ap]\\.? ?m\\.?|h(?:r?s)?|o'clock)(?!\\p{sc=Latin})";

/** Forms that can only be a time of day. */
export const PLAIN_HOURS = [
  `${HOUR}:(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:\\.\\d+)?)?(?![\\d:])(?:${MARK})?`,
  `${HOUR}(?: ?(?<mark>h)| h )(?<minute>\\d\\d)(?:min)?(?![\\d./])`,
  `${HOUR}(?:\\.(?<minute>\\d\\d))?${MARK}`,
  `(?<=(?:^| )at )${HOUR}(?:\\.(?<minute>\\d\\d))?(?= |$)`,
  "(?<midnight>midnight)",
].map((form) => new RegExp(form, "u"));

/** A number at either end, which is the hour only if it is no part of the date. */
export const BARE_HOURS = [
  /(?<=^| )(?<hour>\d\d?)(?:\.(?<minute>\d\d))?$/,
  /^(?<hour>\d\d?)(?:\.(?<minute>\d\d))?(?= )/,
];

/** "1930 hours", "830 Uhr". With three figures, "100 hours" is a length. */
const TERSE_WITH_UNIT = new RegExp(
  `${START}(\\d\\d|\\d(?=\\d\\d ?uhr))(\\d\\d) ?(?:h(?:r?s?|ours|oras|eures)|uhr|時(?!間))(?!\\p{sc=Latin})`,
  "u",
);

/** Done before the idioms, which would take the minutes for the hour. */
export const spellOutUnit = (text: string) => text.replace(TERSE_WITH_UNIT, "$1:$2h");

/** "1930" or "830". */
const TERSE = new RegExp(`(at )?${START}(\\d\\d?)(\\d\\d)(?= |\\.?$)`, "g");
const YEAR = /^20[2-9]\d/;

/** Gives "1930" its colon, if the text has no other hour. Beside a date, "2030" may be the year, and is left. */
export function spellOutHour(text: string, isDate: (text: string) => boolean): string {
  if (PLAIN_HOURS.some((form) => form.test(text))) return text;
  const dated = /\d/.test(text.replace(TERSE, "")) || isDate(text);
  // It is no year after "at", or after another: "Jan 15 2027 2030".
  const hour = [...text.matchAll(TERSE)].find(
    ({ 0: words, index }) => !dated || !YEAR.test(words) || /\d{4}/.test(text.slice(0, index)),
  );
  if (!hour) return text;
  const minutes = hour.index + hour[0].length - 2;
  return `${text.slice(0, minutes)}:${text.slice(minutes)}`;
}

export const PART_OF_DAY = /\b(?:morning|daytime|afternoon|evening|night|overnight)\b/;

type Written = Partial<Record<"hour" | "minute" | "second" | "mark" | "midnight", string>>;

export function cutHour(text: string, forms: readonly RegExp[]): [Written | undefined, string] {
  const form = forms.find((each) => each.test(text));
  const [found, rest] = form ? cut(text, form) : [null, text];
  return [found?.groups, rest];
}

type Span = readonly [from: number, to: number];

/**
 * The hours that each part of the day spans. Friday night runs into Saturday. An hour that says which
 * half it is in, as "3pm" does, has the wider span, which only rules out a contradiction.
 */
const SPANS: Record<string, readonly [usual: Span, wider: Span]> = {
  morning: [
    [0, 11],
    [0, 11],
  ],
  daytime: [
    [10, 17],
    [6, 18],
  ],
  afternoon: [
    [12, 21],
    [12, 23],
  ],
  evening: [
    [16, 24],
    [13, 30],
  ],
  night: [
    [17, 28],
    [13, 30],
  ],
  overnight: [
    [18, 29],
    [13, 30],
  ],
};

export interface Style extends Pick<Dialect, "twelveHour" | "lastHour"> {
  /** As a machine writes it: "8:30" is the morning, and 12:00 AM begins the day. */
  readonly formal: boolean;
}

export function readHour(
  { hour: digits = "", minute, second, mark = "", midnight }: Written,
  part: string | undefined,
  { twelveHour, lastHour, formal }: Style,
): Hours | Problem {
  const [hour, minutes, seconds] = [Number(digits), Number(minute ?? 0), Number(second ?? 0)];
  const half = /^[ap]/.exec(mark)?.[0];
  if (hour > lastHour || minutes > 59 || seconds > 59 || (half === "a" && hour > 12)) {
    return { why: "no-such-time" };
  }

  let hours = [hour];
  let doubt: Doubt = "half-of-day";
  if (midnight || (half === "a" && hour === 12))
    [hours, doubt] = [formal ? [0] : [0, 24], "midnight"];
  else if (half === "p" && hour < 12) hours = [hour + 12];
  else if (!half && hour <= 12) {
    const spoken =
      mark === "o'clock" || (!mark && ((twelveHour && !formal) || minute === undefined));
    if (part || (spoken && hour < 12 && !digits.startsWith("0"))) hours = [hour, hour + 12];
  }

  const late = part === "night" && digits.startsWith("0");
  const span = part && SPANS[late ? "overnight" : part]?.[half || hour > 12 ? 1 : 0];
  if (span) {
    const overnight = hours.flatMap((each) => [each, each + 24]);
    hours = [...new Set(overnight)].filter((each) => each >= span[0] && each <= span[1]);
  }
  if (hours.length === 0) return { why: "no-such-time" };
  return { seconds: hours.map((each) => (each * 60 + minutes) * 60 + seconds), doubt };
}
