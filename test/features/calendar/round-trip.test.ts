import fc from "fast-check";
import { expect, test } from "vitest";
import { isoTimeInZone, typableTime } from "../../../src/features/calendar/local-time.ts";
import { loadDialect } from "../../../src/features/calendar/reading/dialects.ts";
import { readTime, WEEKLY_MARK } from "../../../src/features/calendar/reading/read-time.ts";
import { catalogueFor, english, LANGUAGES } from "../../../src/i18n/languages.ts";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";

const YEAR = Date.UTC(2027, 0, 1);
const ZONES = [
  "UTC",
  "-03:30",
  "Europe/London",
  "Europe/Berlin",
  "America/St_Johns",
  "America/Santiago",
  "America/North_Dakota/New_Salem",
  "America/Port-au-Prince",
  "Africa/Dar_es_Salaam",
  "America/El_Salvador",
  "Asia/Kathmandu",
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
];
/** Both passes of a repeated hour, and the hours that have a name. */
const AWKWARD = [
  ["Europe/Berlin", "2027-10-31T00:30Z"],
  ["Europe/Berlin", "2027-10-31T01:30Z"],
  ["America/Santiago", "2027-04-04T02:30Z"],
  ["America/Santiago", "2027-04-04T03:30Z"],
  ["UTC", "2027-03-02T00:00Z"],
  ["UTC", "2027-03-02T00:30Z"],
  ["UTC", "2027-03-02T08:00Z"],
  ["UTC", "2027-03-02T12:00Z"],
].map(([zone, at]) => [zone, Date.parse(at)]);

const zones = fc.constantFrom(...ZONES);
const instants = fc.integer({ min: 0, max: 365 * 96 }).map((n) => YEAR + n * 15 * MINUTE);
const eachLanguage = test.each([
  ...LANGUAGES.map((code) => [code, catalogueFor(code)]),
  // It has no dialect.
  ["fi", { ...english, code: "fi" }],
]);

// Discord sends the label instead of the value if the member edits a line after picking.
eachLanguage("in %s, a suggestion's value and its label both read back", async (code, t) => {
  const dialect = await loadDialect(code);
  const readsBack = fc.property(zones, instants, (zone, at) => {
    for (const form of [isoTimeInZone(at, zone), typableTime(t, at, zone)]) {
      const text = `${WEEKLY_MARK} ${form}`;
      expect(text.length).toBeLessThanOrEqual(100);
      const reading = readTime(text, dialect, "Asia/Tokyo", at - 3 * DAY);
      expect(reading, text).toMatchObject({ at, weekly: true });
      expect(reading.zone, text).toBe(zone);
    }
  });
  fc.assert(readsBack, { seed: 15, numRuns: 60, examples: AWKWARD });
});

eachLanguage("in %s, the examples work at any time of the week", async (code, t) => {
  const dialect = await loadDialect(code);
  for (let now = YEAR; now < YEAR + 7 * DAY; now += 19 * HOUR) {
    for (const example of `${t.calendar.examples}\n${t.calendar.examplesWithZone}`.split("\n")) {
      expect(readTime(example, dialect, "Europe/Madrid", now).at, example).toBeGreaterThan(now);
    }
  }
});

eachLanguage(
  "in %s, a jumble is read or refused, and a word is never passed over",
  async (code, t) => {
    const dialect = await loadDialect(code);
    const pieces = [
      ...t.calendar.examplesWithZone.split(/\s/),
      ..."0 12 31 99 9999 : . / - + h pm at in next days years Feb Z EST ( ) 時 月".split(" "),
    ];
    const jumbles = fc.array(fc.constantFrom(...pieces, " ", " "), { maxLength: 7 });
    const read = (text) => readTime(text, dialect, "Europe/Berlin", YEAR);
    const sound = fc.property(jumbles, fc.constantFrom("", " "), (words, gap) => {
      const { at = YEAR + 1 } = read(words.join(gap));
      expect(at > YEAR && at <= YEAR + 60 * DAY).toBe(true);
      expect(read(`${words.join(gap)} maybe`)).toHaveProperty("why");
    });
    fc.assert(sound, { seed: 15, numRuns: 100 });
  },
);
