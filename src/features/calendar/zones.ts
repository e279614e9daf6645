import type { Catalogue } from "../../i18n/languages.ts";
import { ABBREVIATED, PLACES, type Places, placesIn } from "./places.ts";
import { temporal } from "./temporal.ts";

export const DEFAULT_ZONE = "UTC";

/** Node lists these zones by names that IANA has since replaced. */
const RENAMED: Record<string, string> = {
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

const current = (zone: string) => RENAMED[zone] ?? zone;

/** A zone by its IANA name in any case. Not "EST" or an offset, which would miss the clock changes. */
export function zoneNamed(name: string): string | null {
  if (!name.includes("/")) return /^(utc|gmt)$/i.test(name) ? DEFAULT_ZONE : null;
  try {
    return current(new (temporal().ZonedDateTime)(0n, name).timeZoneId);
  } catch {
    return null;
  }
}

/** Without case, accents or punctuation: "São Paulo" is "sao paulo". */
const folded = (words: string) =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

interface Entry {
  readonly zone: string;
  readonly names: readonly string[];
}

let listed: readonly Entry[] | undefined;

/** Every zone with its name and its city, after the places in `tables`. */
function gazetteer(tables: readonly Places[]): Entry[] {
  listed ??= [DEFAULT_ZONE, ...Intl.supportedValuesOf("timeZone")].map((old) => ({
    zone: current(old),
    names: [...new Set([old, current(old)])]
      .flatMap((name) => [name, name.slice(name.lastIndexOf("/") + 1)])
      .map(folded),
  }));
  const known = tables
    .flatMap((places) => Object.entries(places))
    .map(([zone, names]) => ({ zone, names: names.split(/, |、/).map(folded) }));
  return [...known, ...listed];
}

function zonesWhere(tables: readonly Places[], ...tests: ((name: string) => boolean)[]): string[] {
  const entries = gazetteer(tables);
  const found = tests.flatMap((test) => entries.filter(({ names }) => names.some(test)));
  return [...new Set(found.map(({ zone }) => zone))];
}

/** The one zone that a name or a city stands for. */
export function findZone(t: Catalogue, typed: string): string | null {
  const wanted = folded(typed);
  const [only, ...others] = zonesWhere([placesIn(t), PLACES.en], (name) => name === wanted);
  return only && others.length === 0 ? only : zoneNamed(typed.trim());
}

/** The best matches first, by their names in any language. */
export function searchZones(t: Catalogue, typed: string): string[] {
  const wanted = folded(typed);
  const exact = findZone(t, typed);
  const partial = zonesWhere(
    [placesIn(t), ...Object.values(PLACES), ABBREVIATED],
    (name) => name === wanted,
    (name) => name.startsWith(wanted),
    (name) => name.includes(wanted),
  );
  return [...new Set([...(exact ? [exact] : []), ...partial])];
}
