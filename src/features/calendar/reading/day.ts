import type { Chrono, ParsedResult } from "chrono-node";
import type { Temporal } from "temporal-polyfill";
import { temporal } from "../temporal.ts";
import type { Dialect } from "./dialects.ts";
import { cut, type Doubt, isProblem, type Problem } from "./problem.ts";

type PlainDate = Temporal.PlainDate;

/** What the words for a day may mean. */
export interface Days {
  readonly dates: readonly PlainDate[];
  /** For a weekday, or no day at all: how many days on it comes again, if its hour has passed. */
  readonly again?: number;
  readonly doubt?: Doubt;
}

const YEAR_FIRST = /(?<![\d./-])(\d{4})([-/.])(\d\d?)\2(\d\d?)(?![\d/-])/;
const YEAR_LAST = /(?<![\d./-])(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)|\.)?(?![\d./-])/;
const DAY_OF_MONTH = /(?<!\S)(\d\d?)(?:st|nd|rd|th|er|\.|日)(?!\S)/;
const WEEK = /\b(?:next week|this week|next)\b/;

/** chrono takes "last Friday" and "weekend" for weekdays too. */
const MORE_THAN_A_NAME = /\p{L} \p{L}|week|[週の前次]/u;

/** The date if it exists. With no year, in the year that brings it nearest. */
function dateOf(today: PlainDate, month: number, day: number, year?: number): PlainDate[] {
  if (month < 1 || month > 12 || day < 1) return [];
  const away = (date: PlainDate) => Math.abs(today.until(date).days);
  return (year === undefined ? [today.year - 1, today.year, today.year + 1] : [year])
    .map((each) => temporal().PlainDate.from({ year: each, month, day }))
    .sort((one, other) => away(one) - away(other))
    .slice(0, 1)
    .filter((date) => date.day === day);
}

/** The dates that figures may mean, if there are any, and the rest of the text. */
type Figures = [PlainDate[] | null, string];

/** Only dots, a leading year or the language settle the order of day and month. */
function cutFigures(text: string, today: PlainDate, { monthFirst }: Dialect): Figures {
  const [iso, besides] = cut(text, YEAR_FIRST);
  if (iso) return [dateOf(today, Number(iso[3]), Number(iso[4]), Number(iso[1])), besides];
  const [found, rest] = cut(text, YEAR_LAST);
  if (!found) return [null, text];
  const [first, second] = [Number(found[1]), Number(found[3])];
  const year = found[4] ? Number(found[4].padStart(4, "20")) : undefined;
  const byMonth = dateOf(today, first, second, year);
  if (monthFirst && !year && byMonth.length > 0) return [byMonth, rest];
  const byDay = dateOf(today, second, first, year);
  return [found[2] === "." || first === second ? byDay : [...byDay, ...byMonth], rest];
}

/** "The 15th" is the next one, counting today. */
function cutDayOfMonth(text: string, today: PlainDate): Figures {
  const [found, rest] = cut(text, DAY_OF_MONTH);
  if (!found) return [null, text];
  const day = Number(found[1]);
  const { year, month } = today.add({ months: day < today.day ? 1 : 0 });
  return [dateOf(today, month, day, year), rest];
}

/** What chrono finds, provided that it leaves nothing over: by itself it skips what it does not know. */
export function parseWhole(text: string, parsers: readonly Chrono[], reference: Date) {
  const attempts = parsers.map((parser) => {
    const results = parser.parse(text, reference).filter(({ end }) => !end);
    const left = results.reduce((rest, result) => rest.replace(result.text, " "), text);
    return { results, words: left.replace(/(?<!\S)[.-]+|\s+/g, " ").trim() };
  });
  const best = attempts.reduce((one, other) =>
    other.words.length < one.words.length ? other : one,
  );
  return best.words ? ({ why: "unread", words: best.words } satisfies Problem) : best.results;
}

const isWeekday = ({ start, text }: ParsedResult) =>
  start.isCertain("weekday") && !start.isCertain("day") && !MORE_THAN_A_NAME.test(text.trim());
const lastWord = ({ text }: ParsedResult) => text.replace(/.* /, "");
const isDate = ({ start }: ParsedResult) => start.isCertain("day");

function byWeekday(today: PlainDate, weekday: number, week: string | undefined): Days {
  const inThisWeek = today.add({ days: weekday - today.dayOfWeek });
  const inNextWeek = inThisWeek.add({ weeks: 1 });
  const toCome = weekday > today.dayOfWeek;
  if (week === "this week") return { dates: [inThisWeek] };
  if (week === "next" && toCome) return { dates: [inThisWeek, inNextWeek], doubt: "which-week" };
  if (week) return { dates: [inNextWeek] };
  return { dates: [weekday < today.dayOfWeek ? inNextWeek : inThisWeek], again: 7 };
}

function readWords(
  [figures, words]: Figures,
  week: string | undefined,
  today: PlainDate,
  { parsers }: Dialect,
): Days | Problem {
  // chrono counts in the host's zone, so it is given the host's noon on the day in question.
  const results = parseWhole(words, parsers, new Date(today.year, today.month - 1, today.day, 12));
  if (isProblem(results)) return results;

  // chrono takes a zone or a second hour for part of the day, where it would be lost.
  const zoned = results.find(({ start }) => start.isCertain("timezoneOffset"));
  const timed = results.find(({ start }) => start.isCertain("hour"));
  if (timed) return { why: "unread", words: lastWord(timed) };
  if (zoned) return { why: "unknown-zone", words: lastWord(zoned) };

  const named = results.filter(isDate);
  const weekdays = results.filter(isWeekday);
  const tooMany = named.length + (figures ? 1 : 0) > 1 || weekdays.length > 1;
  if (tooMany || named.length + weekdays.length < results.length) return { why: "no-day" };

  const written = named[0]?.start;
  const field = (name: "year" | "month" | "day") => Number(written?.get(name));
  const dates = written ? dateOf(today, field("month"), field("day"), field("year")) : figures;
  const stated = results.find(({ start }) => start.isCertain("weekday"))?.start;
  const weekday = stated && (stated.get("weekday") || 7);
  if (!dates) {
    if (weekday) return byWeekday(today, weekday, week);
    return week ? { why: "no-day" } : { dates: [today], again: 1 };
  }
  if (week && !weekday) return { why: "no-day" };
  if (dates.length === 0) return { why: "no-such-time" };
  const fitting = dates.filter(({ dayOfWeek }) => !weekday || dayOfWeek === weekday);
  return fitting.length > 0 ? { dates: fitting, doubt: "date-order" } : { why: "wrong-weekday" };
}

export function readDay(text: string, today: PlainDate, dialect: Dialect): Days | Problem {
  const [week, words] = cut(text, WEEK);
  const read = (figures: Figures) => readWords(figures, week?.[0], today, dialect);
  const whole = read(cutFigures(words, today, dialect));
  if (!DAY_OF_MONTH.test(words)) return whole;
  const numbered = read(cutDayOfMonth(words, today));
  if (isProblem(whole)) return whole.why === "unread" || !isProblem(numbered) ? numbered : whole;
  // In French and Spanish, "mar 2" is Tuesday the 2nd as well as March 2.
  const others = isProblem(numbered) ? [] : numbered.dates;
  return { ...whole, dates: [...whole.dates, ...others] };
}
