import type { Temporal } from "temporal-polyfill";
import { DAY, HOUR, MINUTE, SECOND } from "../../../runtime/clock.ts";
import { zoned } from "../local-time.ts";
import { type Days, parseWhole, readDay } from "./day.ts";
import type { Dialect } from "./dialects.ts";
import {
  BARE_HOURS,
  cutHour,
  type Hours,
  PART_OF_DAY,
  PLAIN_HOURS,
  readHour,
  type Style,
  spellOutHour,
  spellOutUnit,
} from "./hour.ts";
import { cut, type Doubt, isProblem, type Problem } from "./problem.ts";
import { cutZone, ZONE_NAME, type Zones } from "./zone.ts";

export const MOST_DAYS_AHEAD = 60;

/** What a text says besides its time. */
export interface Terms {
  /** The zone or offset that it gives, or else the server's. */
  readonly zone: string;
  readonly weekly: boolean;
}

/** Begins a suggestion for a text that said "every". It is the same in all languages. */
export const WEEKLY_MARK = "🔁";

type Time = { readonly at: number } | Problem;

/** A delay or a timestamp has no terms. */
export type Reading = Time & Partial<Terms>;

/** ISO 8601, or the label of a suggestion. */
const FORMAL = /^\d{4}-\d\d-\d\d |\d{4}.*utc\S*\)$/;
const EVERY = /\bevery\b/g;
const STAMP = /^<t:(-?\d+)(?::[a-z])?>$/;

/** chrono would put a number to these. */
const VAGUE =
  /\b(?:few|several|einigen?|wenigen?|mehreren?|paar|quelques|plusieurs|algun[oa]s|un[oa]s|vari[oa]s)\b/;

/** "1400 hours" is a time of day, and "25h30" or "20h75" a slip in typing one. */
const LIKE_A_CLOCK = /^(?:\d{3,} ?h|(?:1[3-9]|[2-9]\d) ?h ?\d\d$|\d+ ?h ?[6-9]\d$)/;

/** "20 à 22h" may be a range of hours, and "so um 20 Uhr" may be about then, or on Sunday. */
const DOUBTFUL_DAY = /^(?:\d\d? (?:[àa]s?|a las)|so um) \d/;

/** "Dans 2 jours 20h" may be a delay, or a day and its hour. */
const DAYS_THEN_HOUR = /\d ?\p{L}+ \d+h\b/u;

/** The 15 of "vendredi 15 à 20h". Not the 8 of "Friday 8 15pm", which may be the hour. */
const DAY_BEFORE_HOUR = /(?<=^|^(?!at )\p{L}+\.? )\d\d?(?= at \d| \d\d?(?::\d\d| ?h))/u;

/** Someone who writes in English may mean its twelve-hour clock, whatever their own language. */
const ENGLISH_DAY = /day\b|tomorrow/;

/** Evens out what keyboards and pasting add: wide digits, curly quotes, invisible marks. */
function tidy(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}`"“”„«»「」]/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/[−‐–—]/g, "-")
    .replace(/(?<=\d{4}-\d\d-\d\d)t(?=\d)/, " ")
    .replace(/@/g, " at ")
    .replace(/(?<=\d),(?=\d )|(?<=(?:^| )\d\d?),(?=\d\d ?u?h)/g, ".")
    .replace(/(?<=^\D*\p{L})(?<!utc|gmt)-(?=\d)/u, " ")
    .replace(/[~〜](?! ?\d)/g, " ")
    .replace(/[\s,、。![\]]+/g, " ")
    .trim();
}

/** "In 2 hours", in milliseconds. Measured from a day on which no host's clock changes. */
function readDelay(text: string, { parsers }: Dialect): number | null {
  const from = new Date(2001, 0, 1, 12);
  const results = parseWhole(text, parsers, from);
  const [only, ...others] = isProblem(results) ? [] : results;
  const relative = only?.tags().has("result/relativeDateAndTime") && others.length === 0;
  return only && relative ? only.date().getTime() - from.getTime() : null;
}

function readDayAndHour(
  text: string,
  today: Temporal.PlainDate,
  dialect: Dialect & Style,
): [Days, Hours] | Problem {
  const dayIn = (words: string) =>
    readDay(words.replace(/\bat\b|[()]/g, " ").trim(), today, dialect);
  const [part, typed] = cut(text, PART_OF_DAY);
  // Alone, "120" may be minutes.
  const words = /^\d{3}$/.test(text)
    ? text
    : spellOutHour(typed, (each) => !isProblem(dayIn(each)));
  let [written, rest] = cutHour(words.replace(DAY_BEFORE_HOUR, "$&th"), PLAIN_HOURS);
  if (!written) {
    const whole = dayIn(words);
    if (!isProblem(whole)) return { why: "no-hour" };
    [written, rest] = cutHour(words, BARE_HOURS);
    if (!written) return whole;
  }
  const days = dayIn(rest);
  if (isProblem(days)) return days;
  const hours = readHour(written, part?.[0], dialect);
  if (isProblem(hours)) return hours;

  // "Tonight at 1", typed just after midnight, may mean the night that is already under way.
  const [seconds = 0] = hours.seconds;
  const tonight = part?.[0].endsWith("night") && !days.again && days.dates[0]?.equals(today);
  if (!tonight || seconds < DAY / SECOND) return [days, hours];
  return [days, { seconds: [seconds - DAY / SECOND, seconds], doubt: "which-night" }];
}

/** The instants at which a zone's clocks show a time: two in a repeated hour. For a skipped one, those beside it. */
function instantsOf(local: Temporal.PlainDateTime, zone: string, offset: string | undefined) {
  return (["earlier", "later"] as const)
    .map((disambiguation) => local.toZonedDateTime(zone, { disambiguation }))
    .filter((time) => !offset || time.offset === offset)
    .map((time) => ({ at: time.epochMilliseconds, exists: time.toPlainDateTime().equals(local) }));
}

const after = (now: number, delay: number) => Math.ceil((now + delay) / MINUTE) * MINUTE;

function check(at: number, now: number): Time {
  if (at <= now) return { why: "past" };
  return at <= now + MOST_DAYS_AHEAD * DAY ? { at } : { why: "too-far" };
}

/** Works out every time that the parts could mean, and accepts it if there is just one. */
function resolve(days: Days, hours: Hours, { zones, offset }: Zones, now: number): Time {
  const meanings = days.dates.flatMap((date) => {
    const byHour = hours.seconds.map((seconds) => {
      const later = (more: number) =>
        zones.flatMap((zone) =>
          instantsOf(date.toPlainDateTime().add({ days: more, seconds }), zone, offset),
        );
      const first = later(0);
      return days.again && first.every(({ at }) => at <= now) ? later(days.again) : first;
    });
    // "Today at 8", typed in the afternoon, has one meaning left.
    const toCome = byHour.filter((instants) => instants.some(({ at }) => at > now));
    return (toCome.length > 0 ? toCome : byHour).flat();
  });

  const all = [...new Set(meanings.map(({ at }) => at))].sort((one, other) => one - other);
  const times = all.filter((at) => !isProblem(check(at, now)));
  const last = all.at(-1);
  if (last === undefined) return { why: "no-such-time" };
  if (times.length === 0) return check(last, now);
  if (meanings.every(({ exists }) => !exists)) return { why: "skipped", times };
  if (all.length === 1) return { at: last };
  const doubts: (Doubt | false | undefined)[] = [
    days.dates.length > 1 && days.doubt,
    hours.seconds.length > 1 && hours.doubt,
    zones.length > 1 && "summer-time",
  ];
  return { why: doubts.find(Boolean) || "repeated", times };
}

function readTidied(tidied: string, dialect: Dialect, zone: string, now: number): Reading {
  const stamp = STAMP.exec(tidied);
  if (stamp) return check(Number(stamp[1]) * SECOND, now);

  const vague = VAGUE.exec(tidied);
  if (vague) return { why: "unread", words: vague[0] };

  if (DOUBTFUL_DAY.test(tidied)) return { why: "no-day" };

  const [name, unnamed] = cut(tidied, ZONE_NAME);
  const asDelay = dialect.simplify(unnamed);
  const delay = name ? null : readDelay(asDelay, dialect);
  if (delay !== null) {
    if (DAYS_THEN_HOUR.test(asDelay)) return { why: "no-day" };
    return check(delay > 0 ? after(now, delay) : now, now);
  }

  const text = dialect.simplify(spellOutUnit(unnamed));
  const once = text.replace(EVERY, "").replace(/ +/g, " ").trim();
  const [zones, rest] = cutZone(once, name?.[0], zone, now);
  if (isProblem(zones)) return zones;
  const today = zoned(now, zones.zones[0]);
  const parts = readDayAndHour(rest, today.toPlainDate(), {
    ...dialect,
    twelveHour: dialect.twelveHour || ENGLISH_DAY.test(tidied),
    formal: FORMAL.test(tidied),
  });
  if (isProblem(parts)) return parts;
  const weekly = once !== text;
  // "Every 15th" and "todo dia" are not weekly.
  if (weekly && parts[0].again !== 7) return { why: "no-day" };
  return { ...resolve(...parts, zones, now), zone: zones.zones[0], weekly };
}

/** A bare length of time, such as "45m", is a delay. "2h" may be that, or an hour of the day. */
function orLength(reading: Reading, tidied: string, dialect: Dialect, now: number): Reading {
  if (VAGUE.test(tidied) || DAYS_THEN_HOUR.test(tidied) || LIKE_A_CLOCK.test(tidied))
    return reading;
  const length = dialect
    .asDelays(tidied.replace(/^\+ ?/, ""))
    .map((text) => readDelay(dialect.simplify(text), dialect))
    .find((each) => each !== null);
  if (!length || length < 0) return reading;

  const at = after(now, length);
  const hours = "at" in reading ? [reading.at] : "times" in reading ? reading.times : [];
  if (hours.length === 0) return check(at, now);
  // Nobody means a delay by "20h", or by "noon", which the idioms make "12h".
  if ((length >= 13 * HOUR && length !== DAY) || !/\d ?h/.test(tidied)) return reading;
  const times = [...new Set([at, ...hours])];
  return times.length > 1 ? { why: "delay-or-hour", times } : reading;
}

/** The one instant that `typed` means to someone in `zone`, or why there is none. It never guesses. */
export function readTime(typed: string, dialect: Dialect, zone: string, now: number): Reading {
  const tidied = tidy(typed.replace(WEEKLY_MARK, ""));
  const reading = orLength(readTidied(tidied, dialect, zone, now), tidied, dialect, now);
  // What is left over may be the English for an idiom, which the member never wrote.
  const foreign = "words" in reading && !tidied.includes(reading.words);
  if (foreign) return { ...reading, words: typed.trim() };
  return typed.includes(WEEKLY_MARK) ? { ...reading, weekly: true } : reading;
}
