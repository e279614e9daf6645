import type { Catalogue } from "../../i18n/languages.ts";
import { dialectFor } from "./reading/dialects.ts";
import { temporal } from "./temporal.ts";
import { DEFAULT_ZONE } from "./zones.ts";

export const zoned = (at: number, zone: string) =>
  temporal().Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);

/** "2027-01-08T20:00:00+01:00", which reads the same in every language and zone. */
export const isoTime = (at: number, zone: string) =>
  zoned(at, zone).toString({ timeZoneName: "never" });

/** "+01:00" */
export const offsetAt = (at: number, zone: string) => zoned(at, zone).offset;

const isOffset = (zone: string) => /^[+-]/.test(zone);

/** The ISO time with its zone, which the reader takes back whatever the server's. */
export function isoTimeInZone(at: number, zone: string): string {
  const time = isoTime(at, zone);
  if (zone === DEFAULT_ZONE) return time.replace("+00:00", "Z");
  return isOffset(zone) ? time : `${time}[${zone}]`;
}

/** "Europe/Berlin, UTC+1" */
function zoneAt(at: number, zone: string): string {
  const offset = offsetAt(at, zone).replace(/(?<=^.)0|:00$/g, "");
  if (isOffset(zone)) return `UTC${offset}`;
  return zone === DEFAULT_ZONE ? zone : `${zone}, UTC${offset}`;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** "Friday, January 8, 2027 at 8:00 PM" */
export function localTime({ code }: Pick<Catalogue, "code">, at: number, zone: string): string {
  // One formatter a language, fed the local time as if it were UTC: each takes memory outside the heap.
  const format =
    formats.get(code) ??
    new Intl.DateTimeFormat(code, { dateStyle: "full", timeStyle: "short", timeZone: "UTC" });
  formats.set(code, format);
  return format.format(at + zoned(at, zone).offsetNanoseconds / 1e6);
}

export const timeInZone = (t: Pick<Catalogue, "code">, at: number, zone: string) =>
  `${localTime(t, at, zone)} (${zoneAt(at, zone)})`;

/** The same, in a language that `at:` reads back. */
export const typableTime = ({ code }: Catalogue, at: number, zone: string) =>
  timeInZone({ code: dialectFor(code) }, at, zone);
